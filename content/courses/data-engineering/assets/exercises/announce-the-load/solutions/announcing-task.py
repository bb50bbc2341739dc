from airflow.sdk import DAG, Asset, Metadata, task
from warehouse import load_day

ORDERS = Asset("fact_orders")

with DAG("nightly", schedule=None):

    @task
    def extract(ds=None):
        print("Fetching", ds)

    @task
    def load(ds=None):
        load_day(ds)

    @task(outlets=[ORDERS])
    def announce(ds=None):
        yield Metadata(ORDERS, {"day": ds})

    @task
    def clean_up(ds=None):
        print("Removing the files of", ds)

    extract() >> load() >> [announce(), clean_up().as_teardown()]
