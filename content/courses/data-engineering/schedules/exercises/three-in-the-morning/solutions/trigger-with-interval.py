from datetime import datetime, timedelta

from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG
from airflow.timetables.trigger import CronTriggerTimetable

LOAD = """
DELETE FROM fact_orders WHERE order_date = '{{ data_interval_start | ds }}';
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders
WHERE ordered_at >= '{{ data_interval_start | ds }}'
  AND ordered_at < '{{ data_interval_end | ds }}';
"""

with DAG(
    "nightly",
    schedule=CronTriggerTimetable(
        "0 3 * * *", timezone="UTC", interval=timedelta(days=1)
    ),
    start_date=datetime(2026, 6, 1),
):
    SQLExecuteQueryOperator(
        task_id="load", conn_id="warehouse", sql=LOAD
    )
