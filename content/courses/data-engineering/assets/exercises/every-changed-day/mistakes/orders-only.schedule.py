from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=[ORDERS], max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        days = {
            event.extra["day"]
            for events in triggering_asset_events.values()
            for event in events
        }
        for day in sorted(days):
            report_day(day)

    build()
