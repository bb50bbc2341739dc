from datetime import datetime

from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG
from airflow.timetables.interval import (
    CronDataIntervalTimetable,
)

LOAD = """
DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders
WHERE ordered_at >= '{{ ds }}'
  AND ordered_at < '{{ macros.ds_add(ds, 1) }}';
"""

with DAG(
    "nightly",
    schedule=CronDataIntervalTimetable("3 0 * * *", "UTC"),
    start_date=datetime(2026, 6, 1),
):
    SQLExecuteQueryOperator(
        task_id="load", conn_id="warehouse", sql=LOAD
    )
