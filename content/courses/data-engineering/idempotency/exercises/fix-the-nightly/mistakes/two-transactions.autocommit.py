from datetime import datetime, timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

DELETE = "DELETE FROM fact_orders WHERE order_date = %(day)s"
INSERT = """
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders
WHERE ordered_at::date = %(day)s
"""

with DAG("nightly", start_date=datetime(2026, 6, 1), schedule=None):

    @task(retries=1, retry_delay=timedelta(minutes=5))
    def load(ds=None):
        hook = PostgresHook("warehouse")
        hook.run([DELETE, INSERT], autocommit=True, parameters={"day": ds})

    load()
