from datetime import datetime, timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

DELETE = "DELETE FROM fact_orders WHERE order_date = current_date - 1"
INSERT = """
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders
WHERE ordered_at::date = current_date - 1
"""

with DAG("nightly", start_date=datetime(2026, 6, 1), schedule=None):

    @task(retries=1, retry_delay=timedelta(minutes=5))
    def load():
        hook = PostgresHook("warehouse")
        hook.run(DELETE)
        hook.run(INSERT)

    load()
