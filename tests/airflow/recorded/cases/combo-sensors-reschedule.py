"""A rescheduled sensor's XComs, count and timeout."""

from datetime import datetime
from airflow.sdk import DAG, PokeReturnValue, task
from airflow.providers.standard.sensors.python import PythonSensor


with DAG(dag_id="combo_sensors_reschedule", start_date=datetime(2026, 1, 1)) as dag:
    @task.sensor(mode="reschedule", poke_interval=10, timeout=600)
    def second(ti=None, task_reschedule_count=None):
        seen = ti.xcom_pull(key="seen")
        ti.xcom_push("seen", task_reschedule_count)
        return PokeReturnValue(task_reschedule_count > 0, [seen, ti.try_number])
    second()
    PythonSensor(task_id="gives_up", python_callable=bool, mode="reschedule", poke_interval=10, timeout=9, retries=1, retry_delay=0)
