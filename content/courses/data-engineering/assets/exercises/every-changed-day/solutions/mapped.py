from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=ORDERS | CORRECTIONS, max_active_runs=1):

    @task
    def changed_days(triggering_asset_events=None):
        days = {
            event.extra["day"]
            for events in triggering_asset_events.values()
            for event in events
        }
        return sorted(days)

    @task
    def rebuild(day):
        report_day(day)

    rebuild.expand(day=changed_days())
