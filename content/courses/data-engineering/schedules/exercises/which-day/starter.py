from datetime import datetime

from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG

with DAG(
    "nightly",
    schedule="@daily",
    start_date=datetime(2026, 6, 1),
):
    SQLExecuteQueryOperator(
        task_id="note_the_day",
        conn_id="warehouse",
        sql="INSERT INTO days VALUES ('{{ ds }}')",
    )
