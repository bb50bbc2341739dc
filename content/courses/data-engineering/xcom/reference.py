import json

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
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
        address = f"s3://strizh-staging/orders/{ds}.json"
        S3Hook().load_string(json.dumps(rows), address, replace=True)
        return address

    @task
    def load(address):
        rows = json.loads(S3Hook().read_key(address))
        print(f"Loading {len(rows)} orders")

    load(extract())
