differs:
  # Both raise, with different types.
  - |-
    PythonOperator(task_id="inner", python_callable=int, allow_nested_operators=False).execute(context)
