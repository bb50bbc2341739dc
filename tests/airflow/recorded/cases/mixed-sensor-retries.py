"""A sensor's error is retried and its timeout is not, and its value can be mapped over."""

from datetime import timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, PokeReturnValue, get_current_context, task

with DAG("mixed_sensor_retries", default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):

    @task.sensor(poke_interval=1)
    def find():
        if get_current_context()["ti"].try_number == 1:
            raise ConnectionError
        return PokeReturnValue(is_done=True, xcom_value=["a", "b"])

    @task.sensor(poke_interval=1)
    def never():
        return False

    @task
    def load(name):
        return name

    load.expand(name=find())
    never.override(task_id="timed_out", timeout=2)()
    never.override(task_id="cut_short", execution_timeout=timedelta(seconds=3))()
    soft = never.override(task_id="soft_cut_short", execution_timeout=timedelta(seconds=3), soft_fail=True)()
    soft >> EmptyOperator(task_id="after", trigger_rule="none_failed_min_one_success")
