"""Timetables that run at the end of each data interval, whose start is the logical date."""

from datetime import tzinfo
from typing import Any

from airflow.timetables.base import CronTimetable, DeltaTimetable, describe_delta


class CronDataIntervalTimetable(CronTimetable):
    def __init__(self, cron: str, timezone: str | tzinfo) -> None:
        super().__init__([cron], timezone)

    def describe(self) -> dict[str, Any]:
        return {"kind": "cron-interval", "expression": self.expressions[0], "timezone": self.timezone}


class DeltaDataIntervalTimetable(DeltaTimetable):
    def describe(self) -> dict[str, Any]:
        return {"kind": "delta-interval", "delta": describe_delta(self.delta)}
