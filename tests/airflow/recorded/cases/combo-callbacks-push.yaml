differs:
  # Python 3.14 words the ZeroDivisionError differently.
  - |-
    work[0] failure
