from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=ORDERS | CORRECTIONS, max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        events = triggering_asset_events[ORDERS]
        for day in sorted({e.extra["day"] for e in events}):
            report_day(day)

    build()
