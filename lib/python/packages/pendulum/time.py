from __future__ import annotations

import datetime as std
from typing import Self

from pendulum.formatting import Formattable
from pendulum.tz import UTC, Zone, as_timezone


class Time(Formattable, std.time):
    @classmethod
    def instance(cls, t: std.time, tz: Zone | None = UTC) -> Self:
        zone = t.tzinfo or tz
        return cls(t.hour, t.minute, t.second, t.microsecond, None if zone is None else as_timezone(zone))

    def add(self, hours: float = 0, minutes: float = 0, seconds: float = 0, microseconds: float = 0) -> Self:
        moved = std.datetime.combine(std.date(2000, 1, 1), self)
        moved += std.timedelta(hours=hours, minutes=minutes, seconds=seconds, microseconds=microseconds)
        return self.instance(moved.time(), None)

    def subtract(self, hours: float = 0, minutes: float = 0, seconds: float = 0, microseconds: float = 0) -> Self:
        return self.add(-hours, -minutes, -seconds, -microseconds)

    def __repr__(self) -> str:
        fraction = f", {self.microsecond}" if self.microsecond else ""
        zone = f", tzinfo={self.tzinfo!r}" if self.tzinfo else ""
        return f"Time({self.hour}, {self.minute}, {self.second}{fraction}{zone})"
