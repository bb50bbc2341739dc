from __future__ import annotations

import datetime as std
import itertools
from collections.abc import Iterator
from typing import Self

from pendulum.duration import Duration, counted, truncating_divmod
from pendulum.formatting import Moment
from pendulum.months import add_months, days_in_month, months_apart


def _clock(moment: std.date, in_utc: bool) -> std.datetime:
    if not isinstance(moment, std.datetime):
        return std.datetime(moment.year, moment.month, moment.day)
    clock = std.datetime(*moment.timetuple()[:6], moment.microsecond)
    return clock - (moment.utcoffset() or std.timedelta()) if in_utc else clock


def _months_and_rest(earlier: std.datetime, later: std.datetime) -> tuple[int, std.timedelta]:
    months = months_apart(earlier, later)
    short_by = earlier.day - later.day + (later.time() < earlier.time())
    if short_by > 0:
        previous = add_months(later, -1)
        # pendulum counts a whole month when the days fall short by just as much as this month is shorter.
        if short_by == days_in_month(previous.year, previous.month) - days_in_month(later.year, later.month):
            return months, (later - earlier) % std.timedelta(days=1)
        months -= 1
    return months, later - add_months(earlier, months)


class Interval(Duration):
    """The time between two dates or two datetimes, whose units follow the calendar."""

    start: Moment
    end: Moment
    _absolute: bool
    _inverted: bool

    def __new__(cls, start: std.date, end: std.date, absolute: bool = False) -> Self:
        from pendulum import instance

        if isinstance(start, std.datetime) != isinstance(end, std.datetime):
            raise ValueError("Both start and end of an Interval must have the same type")
        inverted = start > end
        if absolute and inverted:
            start, end = end, start
        length = _clock(end, in_utc=True) - _clock(start, in_utc=True)
        self = super().__new__(cls, length.days, length.seconds, length.microseconds)
        self.start, self.end, self._absolute, self._inverted = instance(start), instance(end), absolute, inverted

        same_zone = getattr(self.start, "timezone_name", None) == getattr(self.end, "timezone_name", None)
        in_utc = not same_zone or self.in_days() == 0
        sign = -1 if length < std.timedelta() else 1
        months, rest = _months_and_rest(*sorted((_clock(start, in_utc), _clock(end, in_utc))))
        self.years, self.months = truncating_divmod(sign * months, 12)
        self.weeks, self.remaining_days = truncating_divmod(sign * rest.days, 7)
        self.hours, self.minutes = truncating_divmod(sign * (rest.seconds // 60), 60)
        self.steps = {**self.parts(), "microseconds": self.microseconds}
        return self

    @property
    def days(self) -> int:
        return self._whole_days()

    @property
    def invert(self) -> bool:
        return self._inverted

    def in_years(self) -> int:
        return self.years

    def in_months(self) -> int:
        return self.years * 12 + self.months

    def in_days(self) -> int:
        return self.end.toordinal() - self.start.toordinal()

    def as_timedelta(self) -> std.timedelta:
        return self._fixed

    def as_duration(self) -> Duration:
        return Duration(seconds=self.total_seconds())

    def range(self, unit: str, amount: int = 1) -> Iterator[Moment]:
        step = -amount if self.start > self.end else amount
        moments = (self.start.add(**{unit: count}) if count else self.start for count in itertools.count(0, step))
        return itertools.takewhile(lambda moment: moment >= self.end if step < 0 else moment <= self.end, moments)

    def for_humans(self, from_now: bool, absolute: bool) -> str:
        if absolute:
            return self._roughly()
        past, future = ("{} ago", "in {}") if from_now else ("{} before", "{} after")
        return (future if self.invert else past).format(self._roughly())

    def _roughly(self) -> str:
        days = self.weeks * 7 + self.remaining_days
        if self.years or (self.months == 11 and days > 15):
            return counted(self.years + (self.months > 6), "years")
        rounds_up = {"months": days >= 27, "weeks": self.remaining_days > 3, "days": self.hours >= 22}
        for unit, count in self.parts().items():
            if count > (10 if unit == "seconds" else 0):
                return counted(count + rounds_up.get(unit, 0), unit)
        return "a few seconds"

    def __iter__(self) -> Iterator[Moment]:
        return self.range("days")

    def __contains__(self, moment: std.date) -> bool:
        return self.start <= moment <= self.end

    def __neg__(self) -> Interval:
        return Interval(self.end, self.start, self._absolute)

    def __abs__(self) -> Interval:
        return Interval(self.start, self.end, absolute=True)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Interval):
            return (self.start, self.end) == (other.start, other.end)
        return self._fixed == other

    def __hash__(self) -> int:
        return hash(self._fixed)

    def __repr__(self) -> str:
        return f"<Interval [{self.start} -> {self.end}]>"

    __str__ = __repr__

    def __reduce__(self) -> tuple[object, ...]:
        return Interval, (self.start, self.end, self._absolute)
