from __future__ import annotations

import datetime as std
from typing import Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pendulum.tz.exceptions import AmbiguousTime, InvalidTimezone, NonExistingTime


class PendulumTimezone(std.tzinfo):
    def convert[T: std.datetime](self, dt: T, raise_on_unknown_times: bool = False) -> T:
        """An aware time moves to this zone. A naive one is read as this zone's, stepping over a skipped hour."""
        if dt.tzinfo is not None:
            return dt.astimezone(self)
        if self is not UTC:
            first, second = (self.utcoffset(dt.replace(fold=fold)) or std.timedelta() for fold in (0, 1))
            if raise_on_unknown_times and first < second:
                raise NonExistingTime(f"The datetime {dt} does not exist.")
            if raise_on_unknown_times and first > second:
                raise AmbiguousTime(f"The datetime {dt} is ambiguous.")
            if first < second:
                dt += second - first if dt.fold else first - second
        return dt.replace(tzinfo=self)

    def datetime(
        self, year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0
    ) -> std.datetime:
        return self.convert(std.datetime(year, month, day, hour, minute, second, microsecond, fold=1))


class Timezone(ZoneInfo, PendulumTimezone):
    def __new__(cls, key: str) -> Self:
        try:
            return super().__new__(cls, key)
        except ZoneInfoNotFoundError:
            raise InvalidTimezone(key) from None

    @property
    def name(self) -> str:
        return self.key

    def __repr__(self) -> str:
        return f"Timezone({self.key!r})"


def offset_text(seconds: float, separator: str = ":") -> str:
    hours, minutes = divmod(int(abs(seconds)) // 60, 60)
    return f"{'-' if seconds < 0 else '+'}{hours:02}{separator}{minutes:02}"


class FixedTimezone(PendulumTimezone):
    def __init__(self, offset: int, name: str | None = None) -> None:
        self.offset = offset
        self.name = name or offset_text(offset)

    def utcoffset(self, dt: std.datetime | None, /) -> std.timedelta:
        return std.timedelta(seconds=self.offset)

    def dst(self, dt: std.datetime | None, /) -> std.timedelta:
        return std.timedelta()

    def tzname(self, dt: std.datetime | None, /) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FixedTimezone) and self.offset == other.offset

    def __hash__(self) -> int:
        return hash(self.offset)

    def __getinitargs__(self) -> tuple[int, str]:
        return self.offset, self.name

    def __repr__(self) -> str:
        return f'FixedTimezone({self.offset}, name="{self.name}")'


UTC = Timezone("UTC")
