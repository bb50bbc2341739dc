from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, Asset, Metadata, task
from warehouse import load_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("nightly", schedule=None):

    @task(outlets=[ORDERS])
    def load(ds=None):
        load_day(ds)
        yield Metadata(ORDERS, {"day": ds})

    load()

with DAG("corrections", schedule=None):

    @task(outlets=[CORRECTIONS])
    def correct(ds=None):
        PostgresHook("warehouse").run("UPDATE fact_orders SET amount = round(amount) WHERE order_date = %s", parameters=[ds])
        yield Metadata(CORRECTIONS, {"day": ds})

    correct()
