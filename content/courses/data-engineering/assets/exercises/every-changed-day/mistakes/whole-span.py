from datetime import date, timedelta

from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=ORDERS | CORRECTIONS, max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        days = {
            event.extra["day"]
            for events in triggering_asset_events.values()
            for event in events
        }
        day = date.fromisoformat(min(days))
        while day <= date.fromisoformat(max(days)):
            report_day(day)
            day += timedelta(days=1)

    build()
