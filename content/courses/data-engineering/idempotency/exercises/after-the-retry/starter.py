from datetime import datetime, timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

LOAD = """
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders
WHERE ordered_at::date = %(day)s;
"""

with DAG("nightly", start_date=datetime(2026, 6, 1), schedule=None):

    @task(retries=1, retry_delay=timedelta(minutes=5))
    def load(ds=None, ti=None):
        PostgresHook("warehouse").run(LOAD, parameters={"day": ds})
        if ti.try_number == 1:
            raise ConnectionError("The chat server did not answer")

    @task
    def report(ds=None):
        orders, revenue = PostgresHook("warehouse").get_first(
            "SELECT count(*), sum(amount) FROM fact_orders WHERE order_date = %s", [ds]
        )
        print(f"{ds}: {orders} orders, revenue {revenue}")

    load() >> report()
