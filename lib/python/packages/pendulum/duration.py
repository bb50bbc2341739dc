from __future__ import annotations

from datetime import timedelta
from typing import Self

from pendulum.formatting import require_english

_UNITS = ("years", "months", "weeks", "days", "hours", "minutes", "seconds")
_MICROSECOND = timedelta(microseconds=1)


def truncating_divmod(amount: int, size: int) -> tuple[int, int]:
    """Both parts keep the sign of the amount."""
    whole, rest = divmod(abs(amount), size)
    return (-whole, -rest) if amount < 0 else (whole, rest)


def counted(count: int, unit: str) -> str:
    return f"{count} {unit.removesuffix('s') if abs(count) == 1 else unit}"


class Duration(timedelta):
    """A timedelta that remembers its calendar units. As a length, a year is 365 days and a month 30."""

    years: int
    months: int
    weeks: int
    remaining_days: int
    hours: int
    minutes: int
    remaining_seconds: int
    # What `DateTime.add` is given for it: a day is not always 24 hours.
    steps: dict[str, float]
    _fixed: timedelta

    def __new__(
        cls,
        days: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
        milliseconds: float = 0,
        minutes: float = 0,
        hours: float = 0,
        weeks: float = 0,
        years: float = 0,
        months: float = 0,
    ) -> Self:
        if not isinstance(years, int) or not isinstance(months, int):
            raise ValueError("Float year and months are not supported")
        fixed = timedelta(days, seconds, microseconds, milliseconds, minutes, hours, weeks)
        self = super().__new__(cls, fixed.days + years * 365 + months * 30, fixed.seconds, fixed.microseconds)
        self._fixed, self.years, self.months = fixed, years, months
        self.weeks, self.remaining_days = truncating_divmod(self._whole_days(), 7)
        self.hours, rest = truncating_divmod(self.seconds, 3600)
        self.minutes, self.remaining_seconds = truncating_divmod(rest, 60)
        self.steps = dict(zip(_UNITS, (years, months, weeks, days, hours, minutes, seconds), strict=True))
        self.steps["microseconds"] = microseconds + milliseconds * 1000
        return self

    def _whole_days(self) -> int:
        return truncating_divmod(self._fixed // _MICROSECOND, 86_400_000_000)[0]

    @property
    def seconds(self) -> int:
        return truncating_divmod(truncating_divmod(self._fixed // _MICROSECOND, 1_000_000)[0], 86_400)[1]

    @property
    def microseconds(self) -> int:
        return truncating_divmod(self._fixed // _MICROSECOND, 1_000_000)[1]

    @property
    def invert(self) -> bool:
        return self.total_seconds() < 0

    def total_minutes(self) -> float:
        return self.total_seconds() / 60

    def total_hours(self) -> float:
        return self.total_seconds() / 3600

    def total_days(self) -> float:
        return self.total_seconds() / 86_400

    def total_weeks(self) -> float:
        return self.total_days() / 7

    def in_seconds(self) -> int:
        return int(self.total_seconds())

    def in_minutes(self) -> int:
        return int(self.total_minutes())

    def in_hours(self) -> int:
        return int(self.total_hours())

    def in_days(self) -> int:
        return int(self.total_days())

    def in_weeks(self) -> int:
        return truncating_divmod(self.in_days(), 7)[0]

    def parts(self) -> dict[str, int]:
        calendar = (self.years, self.months, self.weeks, self.remaining_days)
        return dict(zip(_UNITS, (*calendar, self.hours, self.minutes, self.remaining_seconds), strict=True))

    def in_words(self, locale: str | None = None, separator: str = " ") -> str:
        require_english(locale)
        words = separator.join(counted(count, unit) for unit, count in self.parts().items() if count)
        return words or (f"{abs(self.microseconds) / 1e6:.2f} seconds" if self.microseconds else "0 microseconds")

    def as_timedelta(self) -> timedelta:
        return self._fixed + timedelta(days=self.years * 365 + self.months * 30)

    def __str__(self) -> str:
        return self.in_words()

    def __repr__(self) -> str:
        parts = {**self.parts(), "microseconds": self.microseconds}
        shown = [f"{unit}={count}" for unit, count in parts.items() if count or (unit == "days" and self.weeks)]
        return f"Duration({', '.join(shown)})"

    def __add__(self, other: object) -> Duration:
        return _of(timedelta.__add__(self, other)) if isinstance(other, timedelta) else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: object) -> Duration:
        return _of(timedelta.__sub__(self, other)) if isinstance(other, timedelta) else NotImplemented

    def __neg__(self) -> Duration:
        return _of(-self._fixed, -self.years, -self.months, by_days=True)

    def __mul__(self, factor: float) -> Duration:
        if isinstance(factor, int) and type(self) is Duration:
            return _of(self._fixed * factor, self.years * factor, self.months * factor)
        return _of(self.as_timedelta() * factor)

    __rmul__ = __mul__

    def __truediv__(self, other: float | timedelta) -> Duration | float:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self.as_timedelta() / other if isinstance(other, timedelta) else _of(self.as_timedelta() / other)

    def __floordiv__(self, other: int | timedelta) -> Duration | int:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self.as_timedelta() // other if isinstance(other, timedelta) else _of(self.as_timedelta() // other)

    def __mod__(self, other: timedelta) -> Duration:
        return _of(self.as_timedelta() % other)

    def __reduce__(self) -> tuple[object, ...]:
        order = ("days", "seconds", "microseconds", "milliseconds", "minutes", "hours", "weeks", "years", "months")
        return type(self), tuple(self.steps.get(unit, 0) for unit in order)


def _of(length: timedelta, years: int = 0, months: int = 0, by_days: bool = False) -> Duration:
    days = truncating_divmod(length // _MICROSECOND, 86_400_000_000)[0] if by_days else 0
    return Duration(days, microseconds=(length - timedelta(days)) // _MICROSECOND, years=years, months=months)
