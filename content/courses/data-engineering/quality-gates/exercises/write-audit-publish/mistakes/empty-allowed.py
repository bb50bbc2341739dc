from airflow.providers.common.sql.operators.sql import (
    SQLCheckOperator,
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG

WRITE = """
DELETE FROM stg_orders WHERE order_date = '{{ ds }}';
INSERT INTO stg_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '{{ ds }}';
"""
AUDIT = """
SELECT count(*) FILTER (WHERE amount <= 0 OR amount > 5000) = 0
FROM stg_orders WHERE order_date = '{{ ds }}'
"""
PUBLISH = """
DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders
SELECT * FROM stg_orders WHERE order_date = '{{ ds }}';
"""

with DAG("nightly", default_args={"conn_id": "warehouse"}):
    write = SQLExecuteQueryOperator(task_id="write", sql=WRITE)
    audit = SQLCheckOperator(task_id="audit", sql=AUDIT)
    publish = SQLExecuteQueryOperator(task_id="publish", sql=PUBLISH)

    write >> audit >> publish
