from datetime import datetime, time
from typing import Any

from airflow.providers.standard.triggers.temporal import DateTimeTrigger
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk import timezone
from airflow.sdk.bases.sensor import BaseSensorOperator
from airflow.sdk.definitions.context import Context


class TimeSensor(BaseSensorOperator):
    """Waits for a time of day, in the DAG's zone, on the day that the file is executed."""

    def __init__(
        self,
        *,
        target_time: time,
        deferrable: bool | None = None,
        start_from_trigger: bool = False,
        end_from_trigger: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        zone = self.dag.timezone
        self.target_datetime = timezone.convert_to_utc(datetime.combine(datetime.now(zone), target_time, zone))
        self.deferrable = default_deferrable(deferrable)
        self.start_from_trigger, self.end_from_trigger = start_from_trigger, end_from_trigger

    def poke(self, context: Context) -> bool:
        self.log.info("Checking if the time (%s) has come", self.target_datetime)
        return timezone.utcnow() > self.target_datetime

    def execute(self, context: Context) -> None:
        if self.deferrable:
            trigger = DateTimeTrigger(self.target_datetime, end_from_trigger=self.end_from_trigger)
            self.defer(trigger=trigger, method_name="execute_complete")
        super().execute(context)

    def execute_complete(self, context: Context, event: object = None) -> None:
        """The time has come, and there is nothing more to do."""


class TimeSensorAsync(TimeSensor):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(deferrable=True, **kwargs)
