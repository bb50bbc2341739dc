"""The commonly used part of pendulum 3, in English. As there, a function shadows the module of the same name."""

from __future__ import annotations

import datetime as std
from typing import overload

from pendulum.date import Date
from pendulum.datetime import DateTime
from pendulum.day import WeekDay
from pendulum.duration import Duration
from pendulum.interval import Interval
from pendulum.parsing import parse
from pendulum.parsing.by_format import from_format
from pendulum.time import Time
from pendulum.tz import UTC, FixedTimezone, Timezone, Zone, fixed_timezone, local_timezone, timezone

__all__ = [
    "UTC",
    "Date",
    "DateTime",
    "Duration",
    "FixedTimezone",
    "Interval",
    "Time",
    "Timezone",
    "WeekDay",
    "fixed_timezone",
    "from_format",
    "local_timezone",
    "parse",
    "timezone",
]

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = WeekDay


datetime = DateTime.create
date = Date
time = Time
duration = Duration
interval = Interval
now = DateTime.now


def local(year: int, month: int, day: int, *clock: int, **named: int) -> DateTime:
    return instance(naive(year, month, day, *clock, **named).plain())


def naive(
    year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0
) -> DateTime:
    return DateTime(year, month, day, hour, minute, second, microsecond, fold=1)


@overload
def instance(obj: std.datetime, tz: Zone | None = UTC) -> DateTime: ...
@overload
def instance(obj: std.date, tz: Zone | None = UTC) -> Date: ...
@overload
def instance(obj: std.time, tz: Zone | None = UTC) -> Time: ...
def instance(obj: std.date | std.time, tz: Zone | None = UTC) -> Date | Time:
    if isinstance(obj, Date | Time):
        return obj
    if isinstance(obj, std.datetime):
        return DateTime.instance(obj, tz)
    if isinstance(obj, std.date):
        return Date(obj.year, obj.month, obj.day)
    return Time.instance(obj, tz)


def today(tz: Zone = "local") -> DateTime:
    return now(tz).start_of("day")


def tomorrow(tz: Zone = "local") -> DateTime:
    return today(tz).add(days=1)


def yesterday(tz: Zone = "local") -> DateTime:
    return today(tz).subtract(days=1)


def from_timestamp(timestamp: float, tz: Zone = UTC) -> DateTime:
    return DateTime.fromtimestamp(timestamp, tz)
