"""Timetables whose logical date is the moment of the run. They are Airflow 3's default."""

from datetime import timedelta, tzinfo
from typing import Any, Self

import pendulum

from airflow.timetables.base import CronTimetable, Delta, DeltaTimetable, describe_delta, dump_delta, load_delta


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
        self._interval = interval
        self._run_immediately = run_immediately

    def serialize(self) -> dict[str, Any]:
        soon = self._run_immediately
        return super().serialize() | {
            "expressions": self._expressions,
            "interval": dump_delta(self._interval),
            "run_immediately": soon.total_seconds() if isinstance(soon, timedelta) else soon,
        }

    @classmethod
    def deserialize(cls, data: dict[str, Any]) -> Self:
        soon = data["run_immediately"]
        return cls(
            *data["expressions"],
            timezone=pendulum.timezone(data["timezone"]),
            interval=load_delta(data["interval"]),
            run_immediately=soon if isinstance(soon, bool) else timedelta(seconds=soon),
        )

    def describe(self) -> dict[str, Any]:
        soon = self._run_immediately
        return {
            "kind": "cron-trigger",
            "expressions": self._expressions,
            "timezone": self._zone_name,
            "interval": describe_delta(self._interval),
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
        self._interval = interval

    def serialize(self) -> dict[str, Any]:
        return super().serialize() | {"interval": dump_delta(self._interval)}

    @classmethod
    def deserialize(cls, data: dict[str, Any]) -> Self:
        return cls(load_delta(data["delta"]), interval=load_delta(data["interval"]))

    def describe(self) -> dict[str, Any]:
        return {
            "kind": "delta-trigger",
            "delta": describe_delta(self._delta),
            "interval": describe_delta(self._interval),
        }
