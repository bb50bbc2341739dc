"""Sensors whose functions answer in unusual ways, and a deferrable that is not one."""

from datetime import timedelta

from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, PokeReturnValue, task

with DAG("learner_sensor_slips", default_args={"poke_interval": 1, "timeout": timedelta(seconds=3), "deferrable": True}):

    @task.sensor
    def forgets_to_return():
        print("checked")

    @task.sensor
    def returns_text():
        return "False"

    @task.sensor
    def finds(prefix, ds=None) -> PokeReturnValue:
        return PokeReturnValue(is_done=True, xcom_value={"key": f"{prefix}/{ds}"})

    @task.sensor(soft_fail=True)
    def never(ti=None):
        ti.xcom_push("looked", True)
        return PokeReturnValue(False, "unseen")

    @task
    def use(key):
        return key

    forgets_to_return(), use(returns_text()), use(finds("in")["key"]), use(never())
    PythonSensor(task_id="called", python_callable=True)
