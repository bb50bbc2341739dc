start: 2026-06-01T06:00:00Z
record:
  - type: load
    file:
      name: nightly.py
      source: |
        from airflow.providers.standard.operators.empty import EmptyOperator
        from airflow.sdk import DAG

        with DAG("nightly", schedule="0 3 * * *"):
            EmptyOperator(task_id="load")
  - { type: trigger, dagId: nightly, logicalDate: 2026-06-01T03:00:00Z }
  - { type: trigger, dagId: report, logicalDate: 2026-06-01T06:00:00Z }
