from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")

with DAG("report", schedule=[ORDERS], max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        events = triggering_asset_events[ORDERS]
        days = sorted(e.extra["day"] for e in events)
        for day in days:
            report_day(day)
        return days

    build()
