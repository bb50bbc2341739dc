from airflow.providers.common.sql.operators.sql import (
    SQLCheckOperator,
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG

LOAD = """
DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '{{ ds }}';
"""
CHECK = """
SELECT max(amount) <= 5000
FROM fact_orders WHERE order_date = '{{ ds }}'
"""

with DAG("nightly", default_args={"conn_id": "warehouse"}):
    load = SQLExecuteQueryOperator(task_id="load", sql=LOAD)
    check = SQLCheckOperator(task_id="check", sql=CHECK)

    load >> check
