"""Only a successful task updates its asset. A list needs every asset, and `|` any."""

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, Asset, task

made, failed, skipped = (Asset(f"conditions_{name}") for name in ("made", "failed", "skipped"))

with DAG("assets_conditions"):

    @task(outlets=[made])
    def make(outlet_events=None):
        outlet_events[made].extra = {"rows": 333}

    @task(outlets=[failed])
    def fail():
        raise ValueError

    @task(outlets=[skipped])
    def skip():
        raise AirflowSkipException

    make(), fail(), skip()

for name, schedule in {"one": [made], "all": [made, failed], "any": made | skipped, "skipped": [skipped]}.items():
    with DAG(f"assets_conditions_{name}", schedule=schedule):

        @task
        def read(**context):
            events = context["triggering_asset_events"]
            return {
                "events": [[asset.name, e.extra, e.source_task_id] for asset in events for e in events[asset]],
                "type": str(context["dag_run"].run_type.value),
                "dates": [key for key in ("ds", "logical_date", "data_interval_start") if key in context],
            }

        read()
