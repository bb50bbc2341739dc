"""Sensors that skip, are mapped, keep state between pokes, or time out at once."""

from airflow.exceptions import AirflowException, AirflowSensorTimeout, AirflowSkipException
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, BaseSensorOperator, PokeReturnValue

class Counting(BaseSensorOperator):
    def __init__(self, needed, **kwargs):
        super().__init__(poke_interval=1, **kwargs)
        self.needed, self.pokes = needed, 0

    def poke(self, context):
        self.pokes += 1
        context["ti"].xcom_push(f"poke_{self.pokes}", True)
        return PokeReturnValue(self.pokes == self.needed, self.pokes)


def raising(kind):
    raise {"skip": AirflowSkipException, "timeout": AirflowSensorTimeout, "airflow": AirflowException}[kind]


with DAG("tricky_sensors"):
    Counting.partial(task_id="mapped").expand(needed=[1, 2])
    Counting(needed=2, task_id="no_time", timeout=0)
    PythonSensor(task_id="truthy", python_callable=lambda: "found")
    PythonSensor(task_id="nothing", python_callable=lambda: None, timeout=0, never_fail=True)
    for kind in ("skip", "timeout", "airflow"):
        for flag in ("soft_fail", "silent_fail", "never_fail"):
            PythonSensor(task_id=f"{kind}_{flag}", python_callable=raising, op_args=[kind], timeout=0, **{flag: True})
