from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=[ORDERS], max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        event = triggering_asset_events[ORDERS][-1]
        report_day(event.extra["day"])

    build()
