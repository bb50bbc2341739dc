"""Assets with a failing producer, a skipping one, and one that is named twice."""

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, Asset, Metadata, task

orders = Asset("s3://learner/orders.csv", extra={"team": "data"})
quiet = Asset("learner_quiet")

with DAG("learner_asset_chain"):

    @task(outlets=[orders])
    def write(outlet_events=None):
        yield Metadata(orders, {"rows": 3})
        return "done"

    @task(outlets=quiet)
    def skips():
        raise AirflowSkipException

    @task(outlets=["s3://learner/orders.csv"])
    def text_outlet():
        pass

    write(), skips(), text_outlet()

with DAG("learner_asset_chain_reader", schedule=[Asset("s3://learner/orders.csv")]):

    @task(inlets=[orders])
    def read(triggering_asset_events=None, inlet_events=None, dag_run=None, ds=None):
        [(asset, [event])] = triggering_asset_events.items()
        last = inlet_events[orders][-1]
        return [asset.uri, event.extra, event.source_task_id, last.extra, len(inlet_events[orders]), ds, dag_run.logical_date]

    @task
    def source(triggering_asset_events=None):
        event = triggering_asset_events[orders][0]
        return [event.source_dag_id, event.source_task_instance.task_id, event.source_task_instance.xcom_pull()]

    @task
    def rendered(text):
        return text

    read(), source()
    rendered("{{ (triggering_asset_events.values() | first | first).extra.rows }}")
    rendered("{{ ds }}")

with DAG("learner_asset_chain_never", schedule=quiet):
    rendered("never")
