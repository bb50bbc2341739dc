from datetime import datetime
from typing import Any

from airflow.providers.standard.triggers.temporal import DateTimeTrigger
from airflow.sdk import timezone
from airflow.sdk.bases.sensor import BaseSensorOperator
from airflow.sdk.definitions.context import Context


class DateTimeSensor(BaseSensorOperator):
    template_fields = ("target_time",)

    def __init__(self, *, target_time: str | datetime, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if not isinstance(target_time, str | datetime):
            raise TypeError(f"Expected str or datetime.datetime type for target_time. Got {type(target_time)}")
        self.target_time = target_time.isoformat() if isinstance(target_time, datetime) else target_time
        self._parsed: tuple[str, datetime] | None = None

    def poke(self, context: Context) -> bool:
        self.log.info("Checking if the time (%s) has come", self.target_time)
        return timezone.utcnow() > self._moment

    @property
    def _moment(self) -> datetime:
        """Kept between pokes, since parsing is most of a poke's cost."""
        if not self._parsed or self._parsed[0] != self.target_time:
            self._parsed = self.target_time, timezone.parse(str(self.target_time))
        return self._parsed[1]


class DateTimeSensorAsync(DateTimeSensor):
    deferrable = True

    def __init__(self, *, start_from_trigger: bool = False, end_from_trigger: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.start_from_trigger, self.end_from_trigger = start_from_trigger, end_from_trigger

    def execute(self, context: Context) -> None:
        trigger = DateTimeTrigger(self._moment, end_from_trigger=self.end_from_trigger)
        self.defer(trigger=trigger, method_name="execute_complete")

    def execute_complete(self, context: Context, event: object = None) -> None:
        """The time has come, and there is nothing more to do."""
