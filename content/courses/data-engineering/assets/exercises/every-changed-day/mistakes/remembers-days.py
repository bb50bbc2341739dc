from airflow.sdk import DAG, Asset, Variable, task
from warehouse import report_day

ORDERS = Asset("fact_orders")
CORRECTIONS = Asset("corrections")

with DAG("report", schedule=ORDERS | CORRECTIONS, max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        for asset, events in triggering_asset_events.items():
            for event in events:
                name = f"built-{asset.name}-{event.extra['day']}"
                if not Variable.get(name, default=None):
                    report_day(event.extra["day"])
                    Variable.set(name, "yes")

    build()
