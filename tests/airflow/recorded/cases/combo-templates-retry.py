"""A template that cannot be rendered is retried, and so is a missing file."""

from datetime import datetime
from airflow.sdk import DAG, task
from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator


with DAG(dag_id="combo_templates_retry", start_date=datetime(2026, 1, 1), default_args={"retries": 1, "retry_delay": 0}) as dag:
    @task
    def show(value):
        return value
    show("{{ 1 // (ti.try_number - 1) }}")
    SQLExecuteQueryOperator(task_id="missing", conn_id="warehouse", sql="absent.sql", retries=0)
