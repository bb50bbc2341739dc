"""Events wait until every asset has one, then start a single run that sees them all, and can start another DAG."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, Asset, Metadata, task

orders, rates, report = (Asset(f"accumulate_{name}") for name in ("orders", "rates", "report"))

with DAG("assets_accumulate"):

    @task(outlets=[orders])
    def make(run_id=None):
        yield Metadata(orders, {"run": run_id})

    make()

with DAG("assets_accumulate_rates"):
    EmptyOperator(task_id="make", outlets=[rates])

with DAG("assets_accumulate_report", schedule=orders & rates):

    @task(inlets=[orders], outlets=[report])
    def build(triggering_asset_events=None, inlet_events=None):
        return [sorted(e.extra["run"] for e in triggering_asset_events[orders]), inlet_events[orders][-1].extra]

    build()

with DAG("assets_accumulate_mail", schedule=report):
    PythonOperator(task_id="needs_ds", python_callable=print, op_args=["{{ ds }}"])
