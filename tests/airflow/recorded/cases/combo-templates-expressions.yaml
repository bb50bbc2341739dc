differs:
  # The value holds a memory address.
  - |-
    {{ var.value.get('combo_absent') }}
