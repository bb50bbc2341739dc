from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=ORDERS | CORRECTIONS, max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        for events in triggering_asset_events.values():
            if events:
                report_day(events[0].extra["day"])

    build()
