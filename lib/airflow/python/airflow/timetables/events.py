from collections.abc import Iterable
from datetime import datetime
from typing import Any, Self

import pendulum

from airflow.timetables.base import Timetable
from runtwice_airflow.instants import to_instant


class EventsTimetable(Timetable):
    def __init__(
        self,
        event_dates: Iterable[datetime],
        restrict_to_events: bool = False,
        presorted: bool = False,
        description: str | None = None,
    ) -> None:
        self.event_dates = list(event_dates) if presorted else sorted(event_dates)
        self.restrict_to_events = restrict_to_events
        self.description = description or ""

    def serialize(self) -> dict[str, Any]:
        dates = [date.isoformat() for date in self.event_dates]
        return {"event_dates": dates, "restrict_to_events": self.restrict_to_events, "description": self.description}

    @classmethod
    def deserialize(cls, data: dict[str, Any]) -> Self:
        dates = [pendulum.DateTime.fromisoformat(text) for text in data["event_dates"]]
        return cls(
            event_dates=dates,
            restrict_to_events=data["restrict_to_events"],
            presorted=True,
            description=data["description"],
        )

    @property
    def summary(self) -> str:
        return self.description or f"{len(self.event_dates)} events"

    def describe(self) -> dict[str, Any]:
        instants = [to_instant(date) for date in self.event_dates]
        return {"kind": "events", "instants": instants, "restrictToEvents": self.restrict_to_events}
