start: 2026-07-01T00:00:00Z
faults:
  - { task: add_up, do: fail }
