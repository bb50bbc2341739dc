from __future__ import annotations

import datetime as std
from calendar import isleap
from typing import Self

from pendulum.day import WeekDay
from pendulum.duration import Duration
from pendulum.exceptions import PendulumException
from pendulum.formatting import Formattable, Moment, require_english
from pendulum.interval import Interval
from pendulum.months import add_months, days_in_month

_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12, "decade": 120, "century": 1200}


class Date(Formattable, std.date):
    @property
    def day_of_week(self) -> WeekDay:
        return WeekDay(self.weekday())

    @property
    def day_of_year(self) -> int:
        return self.timetuple().tm_yday

    @property
    def week_of_year(self) -> int:
        return self.isocalendar().week

    @property
    def week_of_month(self) -> int:
        return (self.day + std.date(self.year, self.month, 1).weekday() + 6) // 7

    @property
    def days_in_month(self) -> int:
        return days_in_month(self.year, self.month)

    @property
    def quarter(self) -> int:
        return (self.month + 2) // 3

    @property
    def age(self) -> int:
        return Interval(self._day(), Date.today()).in_years()

    def is_leap_year(self) -> bool:
        return isleap(self.year)

    def is_long_year(self) -> bool:
        return std.date(self.year, 12, 28).isocalendar().week == 53

    def is_same_day(self, dt: std.date) -> bool:
        return self.toordinal() == dt.toordinal()

    def is_future(self) -> bool:
        return self > self.today()

    def is_past(self) -> bool:
        return self < self.today()

    def to_date_string(self) -> str:
        return self.format("YYYY-MM-DD")

    def to_formatted_date_string(self) -> str:
        return self.format("MMM DD, YYYY")

    def set(self, year: int | None = None, month: int | None = None, day: int | None = None) -> Self:
        return self.replace(year or self.year, month or self.month, day or self.day)

    def add(self, years: int = 0, months: int = 0, weeks: float = 0, days: float = 0) -> Self:
        return self._starting(add_months(self._day(), years * 12 + months) + std.timedelta(days, weeks=weeks))

    def subtract(self, *amounts: Moment, **named: Moment) -> Self:
        return self.add(*(-amount for amount in amounts), **{unit: -amount for unit, amount in named.items()})

    def diff(self, dt: std.date | None = None, abs: bool = True) -> Interval:
        return Interval(self, dt or self.today(), abs)

    def diff_for_humans(self, other: std.date | None = None, absolute: bool = False, locale: str | None = None) -> str:
        require_english(locale)
        return self.diff(other).for_humans(other is None, absolute)

    def closest(self, *dts: std.date) -> std.date:
        return min(dts, key=self.diff)

    def farthest(self, *dts: std.date) -> std.date:
        return max(dts, key=self.diff)

    def start_of(self, unit: str) -> Self:
        return self._starting(self._span(unit, "start_of")[0])

    def end_of(self, unit: str) -> Self:
        return self._starting(self._span(unit, "end_of")[1])

    def next(self, day_of_week: int | None = None) -> Self:
        return self._starting(self._day() + std.timedelta(self._days_to(day_of_week, 1)))

    def previous(self, day_of_week: int | None = None) -> Self:
        return self._starting(self._day() + std.timedelta(self._days_to(day_of_week, -1)))

    def first_of(self, unit: str, day_of_week: int | None = None) -> Self:
        first = self._starting(self._span(unit, "first_of")[0])
        return first if day_of_week in (None, first.weekday()) else first.next(day_of_week)

    def last_of(self, unit: str, day_of_week: int | None = None) -> Self:
        last = self._starting(self._span(unit, "first_of")[1])
        return last if day_of_week in (None, last.weekday()) else last.previous(day_of_week)

    def nth_of(self, unit: str, nth: int, day_of_week: int) -> Self:
        found = self.first_of(unit, day_of_week).add(weeks=nth - 1)
        if found > self.last_of(unit):
            raise PendulumException(f"Unable to find occurrence {nth} of {WeekDay(day_of_week).name.title()} in {unit}")
        return found

    def __add__(self, other: object) -> Self:
        if isinstance(other, Duration):
            return self.add(other.years, other.months, other.weeks, other.remaining_days)
        if isinstance(other, std.timedelta):
            return self.add(days=other.days)
        return NotImplemented

    def __sub__(self, other: object) -> Moment:
        if isinstance(other, Duration):
            return self.subtract(other.years, other.months, other.weeks, other.remaining_days)
        if isinstance(other, std.timedelta):
            return self.subtract(days=other.days)
        return Interval(Date.fromordinal(other.toordinal()), self) if isinstance(other, std.date) else NotImplemented

    def __repr__(self) -> str:
        return f"Date({self.year}, {self.month}, {self.day})"

    def _day(self) -> std.date:
        return std.date(self.year, self.month, self.day)

    def _starting(self, day: std.date) -> Self:
        return type(self)(day.year, day.month, day.day)

    def _days_to(self, day_of_week: int | None, direction: int) -> int:
        wanted = self.weekday() if day_of_week is None else day_of_week
        if wanted not in range(7):
            raise ValueError("Invalid day of week")
        return direction * (direction * (wanted - self.weekday()) % 7 or 7)

    def _span(self, unit: str, method: str) -> tuple[std.date, std.date]:
        """The first and last day of the unit that holds this day."""
        by_weekday = method == "first_of"
        if unit not in (("month", "quarter", "year") if by_weekday else {"day", "week", *_MONTHS_IN} - {"quarter"}):
            raise ValueError(f'Invalid unit "{unit}" for {method}()')
        day = self._day()
        if unit == "day":
            return day, day
        if unit == "week":
            return day - std.timedelta(day.weekday()), day + std.timedelta(6 - day.weekday())
        # A century starts in a year that ends in 01.
        month_number = (day.year - (unit == "century")) * 12 + day.month - 1
        first = add_months(day.replace(day=1), -(month_number % _MONTHS_IN[unit]))
        return first, add_months(first, _MONTHS_IN[unit]) - std.timedelta(1)
