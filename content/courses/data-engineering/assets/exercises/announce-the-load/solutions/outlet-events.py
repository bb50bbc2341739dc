from airflow.sdk import DAG, Asset, task
from warehouse import load_day

ORDERS = Asset("fact_orders")

with DAG("nightly", schedule=None):

    @task
    def extract(ds=None):
        print("Fetching", ds)

    @task(outlets=[ORDERS])
    def load(ds=None, outlet_events=None):
        load_day(ds)
        outlet_events[ORDERS].extra = {"day": ds}

    @task
    def clean_up(ds=None):
        print("Removing the files of", ds)

    extract() >> load() >> clean_up().as_teardown()
