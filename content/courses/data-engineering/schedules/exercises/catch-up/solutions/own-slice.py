from datetime import datetime

from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG
from airflow.timetables.interval import (
    CronDataIntervalTimetable,
)

STAGE = """
DELETE FROM stg_orders WHERE order_date = '{{ ds }}';
INSERT INTO stg_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '{{ ds }}';
"""
LOAD = """
DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders
SELECT * FROM stg_orders WHERE order_date = '{{ ds }}';
"""

with DAG(
    "nightly",
    schedule=CronDataIntervalTimetable("@daily", "UTC"),
    start_date=datetime(2026, 6, 1),
    catchup=True,
    default_args={"conn_id": "warehouse"},
):
    stage = SQLExecuteQueryOperator(task_id="stage", sql=STAGE)
    load = SQLExecuteQueryOperator(task_id="load", sql=LOAD)
    stage >> load
