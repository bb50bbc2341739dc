from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task
    def stage_orders():
        print("Orders staged")

    @task
    def stage_promos(logical_date=None):
        if logical_date.isoweekday() >= 6:
            raise AirflowSkipException("No file at weekends")
        print("Promo codes staged")

    @task
    def load():
        print("Loaded")

    @task
    def publish():
        print("Published")

    settled = EmptyOperator(task_id="promos_settled", trigger_rule="none_failed")
    [stage_orders(), stage_promos() >> settled] >> load() >> publish()
