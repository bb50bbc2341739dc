import json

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
    def extract(ds=None, run_id=None):
        rows = PostgresHook("warehouse").get_records(ORDERS, [ds])
        address = f"s3://strizh-staging/orders/{run_id}.json"
        S3Hook().load_string(json.dumps(rows), address, replace=True)
        return {"address": address, "count": len(rows)}

    @task
    def load(ticket, ds=None):
        rows = S3Hook().read_key(ticket["address"])
        PostgresHook("warehouse").run(RELOAD, parameters={"day": ds, "rows": rows})

    @task
    def report(ticket, ds=None):
        return f"{ds}: {ticket['count']} orders"

    ticket = extract()
    load(ticket) >> report(ticket)
