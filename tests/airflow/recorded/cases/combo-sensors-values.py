"""What sensors push, and what skips or fails them at once."""

from datetime import datetime, timedelta
from airflow.exceptions import AirflowException
from airflow.sdk import BaseSensorOperator, DAG, PokeReturnValue, task


class Count(BaseSensorOperator):
    def poke(self, context):
        context["ti"].xcom_push("poked", True)
        return 5

with DAG(dag_id="combo_sensors_values", start_date=datetime(2026, 1, 1), default_args={"poke_interval": 0.2, "timeout": 1}) as dag:
    @task.sensor
    def value():
        return PokeReturnValue(True, {"a": 1})
    @task.sensor(soft_fail=True, retries=1, retry_delay=0)
    def raises():
        raise AirflowException("no")
    @task.sensor(soft_fail=True, execution_timeout=timedelta(seconds=1), timeout=60)
    def slow():
        return False
    @task.sensor(never_fail=True)
    def never():
        return PokeReturnValue(False, "unused")
    value(), raises(), slow(), never(), Count(task_id="count")
