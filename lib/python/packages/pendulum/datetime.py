# pendulum's DateTime narrows or widens several of the methods that it inherits, and so must this one.
# pyright: reportIncompatibleMethodOverride=false, reportIncompatibleVariableOverride=false

from __future__ import annotations

import datetime as std
import time as clock
from typing import Self

from pendulum.date import Date
from pendulum.duration import Duration
from pendulum.formatting import Formattable, Moment
from pendulum.interval import Interval
from pendulum.months import add_months
from pendulum.standard_strings import StandardStrings
from pendulum.time import Time
from pendulum.tz import UTC, FixedTimezone, Timezone, Zone, as_timezone

_FIELDS = ("year", "month", "day", "hour", "minute", "second", "microsecond")
_LAST = {"hour": 23, "minute": 59, "second": 59, "microsecond": 999_999}
_BELOW = {"hour": _FIELDS[4:], "minute": _FIELDS[5:], "second": _FIELDS[6:]}


def _fields(dt: std.datetime) -> tuple[int, int, int, int, int, int, int]:
    return dt.year, dt.month, dt.day, dt.hour, dt.minute, dt.second, dt.microsecond


class DateTime(std.datetime, Date, StandardStrings):
    __format__ = Formattable.__format__

    @classmethod
    def create(
        cls,
        year: int,
        month: int,
        day: int,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tz: Zone | None = UTC,
        fold: int = 1,
        raise_on_unknown_times: bool = False,
    ) -> Self:
        dt = std.datetime(year, month, day, hour, minute, second, microsecond, fold=fold)
        return cls._exactly(dt if tz is None else as_timezone(tz).convert(dt, raise_on_unknown_times))

    @classmethod
    def _exactly(cls, dt: std.datetime) -> Self:
        return cls(*_fields(dt), dt.tzinfo, fold=dt.fold)

    @classmethod
    def instance(cls, dt: std.datetime, tz: Zone | None = UTC) -> Self:
        zone = dt.tzinfo or tz
        return cls.create(*_fields(dt), None if zone is None else as_timezone(zone, dt), dt.fold)

    @classmethod
    def fromtimestamp(cls, t: float, tz: Zone | None = None) -> Self:
        return cls._exactly(std.datetime.fromtimestamp(t, as_timezone(tz)))

    @classmethod
    def now(cls, tz: Zone | None = None) -> Self:
        return cls.fromtimestamp(clock.time(), tz)

    @classmethod
    def today(cls) -> Self:
        return cls.now()

    utcnow = today

    @classmethod
    def strptime(cls, time: str, fmt: str) -> Self:
        return cls.instance(std.datetime.strptime(time, fmt))

    def plain(self) -> std.datetime:
        return std.datetime(*_fields(self), self.tzinfo, fold=self.fold)

    @property
    def timezone(self) -> Timezone | FixedTimezone | None:
        return self.tzinfo if isinstance(self.tzinfo, Timezone | FixedTimezone) else None

    tz = timezone

    @property
    def timezone_name(self) -> str | None:
        return self.timezone.name if self.timezone else None

    @property
    def offset(self) -> int | None:
        offset = self.utcoffset()
        return None if offset is None else int(offset.total_seconds())

    @property
    def offset_hours(self) -> float | None:
        return None if self.offset is None else self.offset / 3600

    @property
    def float_timestamp(self) -> float:
        return self.timestamp()

    @property
    def int_timestamp(self) -> int:
        return int(self.plain().replace(microsecond=0).timestamp())

    def is_utc(self) -> bool:
        return self.offset == 0

    is_local = is_utc

    def is_dst(self) -> bool:
        return bool(self.dst())

    def date(self) -> Date:
        return Date(self.year, self.month, self.day)

    def time(self) -> Time:
        return Time(*_fields(self)[3:])

    def naive(self) -> Self:
        return type(self)(*_fields(self))

    def replace(self, *values: int | None, **changes: Moment) -> Self:
        zone = changes.pop("tzinfo", self.tzinfo)
        changes.update(zip(_FIELDS, values, strict=False))
        dt = self.plain().replace(**{name: value for name, value in changes.items() if value is not None})
        return self.create(*_fields(dt), zone, dt.fold)

    def set(self, *values: int | None, tz: Zone | None = None, **changes: int | None) -> Self:
        return self.replace(*values, tzinfo=self.timezone if tz is None else tz, **changes)

    def on(self, year: int, month: int, day: int) -> Self:
        return self.set(int(year), int(month), int(day))

    def at(self, hour: int, minute: int = 0, second: int = 0, microsecond: int = 0) -> Self:
        return self.set(hour=hour, minute=minute, second=second, microsecond=microsecond)

    def astimezone(self, tz: std.tzinfo | None = None) -> Self:
        return self._exactly(self.plain().astimezone(tz))

    def in_timezone(self, tz: Zone) -> Self:
        return self.astimezone(as_timezone(tz)) if self.tzinfo else self.create(*_fields(self), tz)

    in_tz = in_timezone

    def add(
        self,
        years: int = 0,
        months: int = 0,
        weeks: float = 0,
        days: float = 0,
        hours: float = 0,
        minutes: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
    ) -> Self:
        """Days and longer move the clock on the wall; shorter units alone move real time."""
        length = std.timedelta(days, seconds, microseconds, 0, minutes, hours, weeks)
        if years or months or weeks or days or self.timezone is None:
            return self.create(*_fields(add_months(self.plain(), years * 12 + months) + length), self.timezone)
        return self._exactly((self.plain().astimezone(std.UTC) + length).astimezone(self.timezone))

    def start_of(self, unit: str) -> Self:
        return self.replace(**dict.fromkeys(_BELOW[unit], 0)) if unit in _BELOW else super().start_of(unit)

    def end_of(self, unit: str) -> Self:
        last = self if unit in _BELOW else super().end_of(unit)
        return last.replace(**{name: _LAST[name] for name in _BELOW.get(unit, _LAST)})

    def next(self, day_of_week: int | None = None, keep_time: bool = False) -> Self:
        return self.add(days=self._days_to(day_of_week, 1)) if keep_time else super().next(day_of_week)

    def previous(self, day_of_week: int | None = None, keep_time: bool = False) -> Self:
        return self.add(days=self._days_to(day_of_week, -1)) if keep_time else super().previous(day_of_week)

    def average(self, dt: std.datetime | None = None) -> Self:
        return self.add(seconds=self.diff(dt, abs=False).total_seconds() / 2)

    def _starting(self, day: std.date) -> Self:
        return self.create(day.year, day.month, day.day, tz=self.timezone, fold=self.fold)

    def to_rfc3339_string(self) -> str:
        return self.isoformat()

    def to_iso8601_string(self) -> str:
        return self.isoformat().replace("+00:00", "Z") if self.timezone_name == "UTC" else self.isoformat()

    def __add__(self, other: Moment) -> Self:
        if isinstance(other, Duration):
            steps: dict[str, Moment] = other.steps
            return self.add(**steps)
        if isinstance(other, std.timedelta):
            return self.add(seconds=other.total_seconds())
        return NotImplemented

    __radd__ = __add__

    def __sub__(self, other: object) -> Moment:
        if isinstance(other, Duration) and not isinstance(other, Interval):
            calendar = Duration(years=other.years, months=other.months)
            return self.subtract(other.years, other.months, seconds=(other - calendar).total_seconds())
        if isinstance(other, std.timedelta):
            return self.subtract(seconds=other.total_seconds())
        return Interval(self.instance(other, None), self) if isinstance(other, std.datetime) else NotImplemented

    def __rsub__(self, other: object) -> Interval:
        return Interval(self, self.instance(other, None)) if isinstance(other, std.datetime) else NotImplemented

    def __repr__(self) -> str:
        numbers = ", ".join(map(str, _fields(self)[: 7 if self.microsecond else 6]))
        return f"DateTime({numbers}, tzinfo={self.tzinfo!r})" if self.tzinfo else f"DateTime({numbers})"
