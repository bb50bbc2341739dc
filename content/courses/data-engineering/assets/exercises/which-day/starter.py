from airflow.sdk import DAG, Asset, task
from warehouse import load_day, report_day

ORDERS = Asset("fact_orders")

with DAG("report", schedule=[ORDERS]):

    @task
    def build(ds=None):
        report_day(ds)

    build()

with DAG("nightly", schedule=None):

    @task(outlets=[ORDERS])
    def load(ds=None):
        load_day(ds)

    load()
