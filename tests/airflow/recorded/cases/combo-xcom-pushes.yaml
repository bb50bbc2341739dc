differs:
  # Both raise, with different types.
  - |-
    ti.xcom_pull(task_ids="pushes", key=None)
