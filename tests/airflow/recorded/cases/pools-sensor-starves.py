"""A poking sensor keeps the only slot from the task that it waits for. A rescheduling one does not."""

from airflow.providers.standard.operators.python import PythonOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, Variable

with DAG("pools_sensor_starves"):
    for mode, timeout in (("poke", 10), ("reschedule", 600)):
        name = f"starves_{mode}"
        PythonSensor(
            task_id=f"wait_{mode}",
            python_callable=lambda name: Variable.get(name, default=None) is not None,
            op_args=[name],
            mode=mode,
            poke_interval=2 if mode == "poke" else 15,
            timeout=timeout,
            pool=name,
            priority_weight=10,
        )
        PythonOperator(task_id=f"make_{mode}", python_callable=lambda name: Variable.set(name, "1"), op_args=[name], pool=name)
