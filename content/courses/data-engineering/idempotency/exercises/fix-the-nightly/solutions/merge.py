from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG

LOAD = """
MERGE INTO fact_orders AS f
USING (SELECT * FROM orders WHERE ordered_at::date = '{{ ds }}') AS o
  ON f.order_id = o.order_id AND f.order_date = '{{ ds }}'
WHEN MATCHED THEN UPDATE SET city = o.city, amount = o.amount
WHEN NOT MATCHED THEN
  INSERT VALUES (o.order_id, '{{ ds }}', o.city, o.amount)
WHEN NOT MATCHED BY SOURCE AND f.order_date = '{{ ds }}' THEN DELETE
"""

with DAG("nightly", schedule=None):
    SQLExecuteQueryOperator(task_id="load", conn_id="warehouse", sql=LOAD)
