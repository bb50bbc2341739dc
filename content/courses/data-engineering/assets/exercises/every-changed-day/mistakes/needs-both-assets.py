from airflow.sdk import DAG, Asset, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=ORDERS | CORRECTIONS, max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        for events in triggering_asset_events.values():
            for event in events:
                report_day(event.extra["day"])
        print("Last correction:", triggering_asset_events[CORRECTIONS][-1])

    build()
