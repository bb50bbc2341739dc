import time
from datetime import datetime, timedelta
from typing import Any

from airflow.providers.standard.triggers.temporal import DateTimeTrigger, TimeDeltaTrigger
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk import timezone
from airflow.sdk.bases.sensor import BaseSensorOperator
from airflow.sdk.definitions.context import Context


class TimeDeltaSensor(BaseSensorOperator):
    """Waits until `delta` after the end of the run's data interval."""

    def __init__(
        self, *, delta: timedelta, deferrable: bool | None = None, end_from_trigger: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.delta = delta
        self.deferrable = default_deferrable(deferrable)
        self.end_from_trigger = end_from_trigger

    def _target(self, context: Context) -> datetime:
        return (context["dag_run"].data_interval_end or context["dag_run"].run_after) + self.delta

    def poke(self, context: Context) -> bool:
        target = self._target(context)
        self.log.info("Checking if the time (%s) has come", target)
        return timezone.utcnow() > target

    def execute(self, context: Context) -> bool | None:
        if not self.deferrable:
            return super().execute(context)
        if timezone.utcnow() <= (target := self._target(context)):
            trigger = DateTimeTrigger(target, end_from_trigger=self.end_from_trigger)
            self.defer(trigger=trigger, method_name="execute_complete", timeout=self.timeout)
        return True

    def execute_complete(self, context: Context, event: object = None) -> None:
        """The time has come, and there is nothing more to do."""


class TimeDeltaSensorAsync(TimeDeltaSensor):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(deferrable=True, **kwargs)


class WaitSensor(BaseSensorOperator):
    """Waits for a while from its own start. A number is minutes."""

    def __init__(self, time_to_wait: timedelta | int, deferrable: bool | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.time_to_wait = timedelta(minutes=time_to_wait) if isinstance(time_to_wait, int) else time_to_wait
        self.deferrable = default_deferrable(deferrable)

    def execute(self, context: Context) -> None:
        if self.deferrable:
            self.defer(
                trigger=TimeDeltaTrigger(self.time_to_wait, end_from_trigger=True), method_name="execute_complete"
            )
        time.sleep(int(self.time_to_wait.total_seconds()))
