differs:
  # A column's description has no sizes, and a range comes back as text.
  - |-
    hook.run("SELECT 1 AS a", handler=lambda c: tuple(c.description[0]))
  - |-
    hook.get_first("SELECT '00000000-0000-0000-0000-000000000001'::uuid, ARRAY[date '2026-01-01', NULL], int4range(1, 3)")
