differs:
  # Both raise, with different types.
  - |-
    Variable.set("combo_n", 5)
  - |-
    Variable.set("combo_t", date(2026, 1, 1), serialize_json=True)
