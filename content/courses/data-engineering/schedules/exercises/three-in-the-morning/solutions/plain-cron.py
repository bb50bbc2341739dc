from datetime import datetime

from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG

LOAD = """
DELETE FROM fact_orders WHERE order_date = '{{ macros.ds_add(ds, -1) }}';
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders
WHERE ordered_at >= '{{ macros.ds_add(ds, -1) }}'
  AND ordered_at < '{{ ds }}';
"""

with DAG(
    "nightly",
    schedule="0 3 * * *",
    start_date=datetime(2026, 6, 1),
):
    SQLExecuteQueryOperator(
        task_id="load", conn_id="warehouse", sql=LOAD
    )
