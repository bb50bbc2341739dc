from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

ORDERS = """
SELECT order_id, city, amount::text, route
FROM app_orders WHERE order_date = %s
"""

with DAG("nightly", schedule=None):

    @task
    def extract(ds=None):
        rows = PostgresHook("warehouse").get_records(ORDERS, [ds])
        return [list(row) for row in rows]

    @task
    def load(rows):
        print(f"Loading {len(rows)} orders")

    load(extract())
