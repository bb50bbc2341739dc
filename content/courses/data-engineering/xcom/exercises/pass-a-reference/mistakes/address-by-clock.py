import json
from datetime import datetime

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

ORDERS = "SELECT order_id, city, amount::text FROM orders WHERE ordered_at::date = %s"
RELOAD = """
DELETE FROM fact_orders WHERE order_date = %(day)s;
INSERT INTO fact_orders
SELECT (r->>0)::bigint, %(day)s, r->>1, (r->>2)::numeric FROM json_array_elements(%(rows)s) AS r;
"""

with DAG("nightly", schedule=None):

    @task
    def extract(ds=None, ti=None):
        rows = PostgresHook("warehouse").get_records(ORDERS, [ds])
        address = f"s3://strizh-staging/orders/{datetime.now():%Y%m%dT%H%M}.json"
        S3Hook().load_string(json.dumps(rows), address, replace=True)
        ti.xcom_push(key="orders", value=len(rows))
        return address

    @task
    def load(address, ds=None):
        rows = S3Hook().read_key(address)
        PostgresHook("warehouse").run(RELOAD, parameters={"day": ds, "rows": rows})

    @task
    def report(ds=None, ti=None):
        return f"{ds}: {ti.xcom_pull(task_ids='extract', key='orders')} orders"

    load(extract()) >> report()
