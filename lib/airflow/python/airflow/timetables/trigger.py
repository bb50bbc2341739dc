"""Timetables whose logical date is the moment of the run. They are Airflow 3's default."""

from datetime import timedelta, tzinfo
from typing import Any

from airflow.timetables.base import CronTimetable, Delta, DeltaTimetable, describe_delta


class MultipleCronTriggerTimetable(CronTimetable):
    def __init__(
        self,
        *crons: str,
        timezone: str | tzinfo,
        interval: Delta = timedelta(),
        run_immediately: bool | timedelta = False,
    ) -> None:
        if not crons:
            raise ValueError("cron expression required")
        super().__init__(list(crons), timezone)
        self.interval = interval
        self.run_immediately = run_immediately

    def describe(self) -> dict[str, Any]:
        soon = self.run_immediately
        return {
            "kind": "cron-trigger",
            "expressions": self.expressions,
            "timezone": self.timezone,
            "interval": describe_delta(self.interval),
            "runImmediately": soon.total_seconds() if isinstance(soon, timedelta) else bool(soon),
        }


class CronTriggerTimetable(MultipleCronTriggerTimetable):
    def __init__(
        self,
        cron: str,
        *,
        timezone: str | tzinfo,
        interval: Delta = timedelta(),
        run_immediately: bool | timedelta = False,
    ) -> None:
        super().__init__(cron, timezone=timezone, interval=interval, run_immediately=run_immediately)


class DeltaTriggerTimetable(DeltaTimetable):
    def __init__(self, delta: Delta, *, interval: Delta = timedelta()) -> None:
        super().__init__(delta)
        self.interval = interval

    def describe(self) -> dict[str, Any]:
        return {"kind": "delta-trigger", "delta": describe_delta(self.delta), "interval": describe_delta(self.interval)}
