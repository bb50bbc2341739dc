"""What a resumed task is given, in a mapped task that is then retried."""

from datetime import datetime, timedelta
from airflow.sdk import BaseOperator, DAG
from airflow.providers.standard.sensors.date_time import DateTimeSensorAsync
from airflow.providers.standard.sensors.time_delta import TimeDeltaSensor
from airflow.providers.standard.triggers.temporal import TimeDeltaTrigger


class Pause(BaseOperator):
    template_fields = ("text",)
    def __init__(self, text, **kwargs):
        super().__init__(**kwargs)
        self.text = text
    def execute(self, context):
        context["ti"].xcom_push(f"before_{context['ti'].try_number}", 1)
        kwargs = {"pair": (1, 2), "when": datetime(2026, 1, 1), "keys": {1: 2}, "span": timedelta(1), "set": {1}}
        self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=10)), method_name="resume", kwargs=kwargs)
    def resume(self, context, event=None, **kwargs):
        return [self.text, type(event).__name__, {key: repr(value) for key, value in kwargs.items()}]

with DAG(dag_id="combo_deferred_values", start_date=datetime(2026, 1, 1)) as dag:
    Pause.partial(task_id="pause").expand(text=["{{ ds }}"])
    DateTimeSensorAsync(task_id="past", target_time="{{ logical_date.add(seconds=1) }}")
    TimeDeltaSensor(task_id="delta", delta=timedelta(seconds=-1), deferrable=True)
