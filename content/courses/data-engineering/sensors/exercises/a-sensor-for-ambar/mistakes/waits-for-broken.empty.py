import ambar
from airflow.exceptions import AirflowFailException
from airflow.sdk import DAG, BaseSensorOperator, PokeReturnValue


class PartitionSensor(BaseSensorOperator):
    template_fields = ("day",)

    def __init__(self, *, table, day, **kwargs):
        super().__init__(**kwargs)
        self.table = table
        self.day = day

    def poke(self, context):
        found = ambar.partition(self.table, self.day)
        if found is None or found["state"] == "writing":
            return False
        if found["state"] == "broken":
            if not found["rows"]:
                return False
            raise AirflowFailException(f"{self.table} is broken for {self.day}")
        return PokeReturnValue(is_done=True, xcom_value=found["rows"])


with DAG("routes", schedule=None):
    PartitionSensor(
        task_id="wait",
        table="routes",
        day="{{ ds }}",
        mode="reschedule",
        poke_interval=300,
        timeout=4 * 3600,
        retries=2,
    )
