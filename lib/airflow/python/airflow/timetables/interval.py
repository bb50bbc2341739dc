"""Timetables that run at the end of each data interval, whose start is the logical date."""

from datetime import tzinfo
from typing import Any, Self

import pendulum

from airflow.timetables.base import CronTimetable, DeltaTimetable, describe_delta, load_delta


class CronDataIntervalTimetable(CronTimetable):
    def __init__(self, cron: str, timezone: str | tzinfo) -> None:
        super().__init__([cron], timezone)

    @classmethod
    def deserialize(cls, data: dict[str, Any]) -> Self:
        return cls(data["expression"], pendulum.timezone(data["timezone"]))

    def describe(self) -> dict[str, Any]:
        return {"kind": "cron-interval", "expression": self._expression, "timezone": self._zone_name}


class DeltaDataIntervalTimetable(DeltaTimetable):
    @classmethod
    def deserialize(cls, data: dict[str, Any]) -> Self:
        return cls(load_delta(data["delta"]))

    def describe(self) -> dict[str, Any]:
        return {"kind": "delta-interval", "delta": describe_delta(self._delta)}
