from airflow.sdk import DAG, Asset, Metadata, task
from warehouse import load_day, report_day

ORDERS = Asset("fact_orders")

with DAG("report", schedule=[ORDERS], max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        event = triggering_asset_events[ORDERS][-1]
        report_day(event.extra["day"])

    build()

with DAG("nightly", schedule=None):

    @task(outlets=[ORDERS])
    def load(ds=None):
        load_day(ds)
        yield Metadata(ORDERS, {"day": ds})

    load()
