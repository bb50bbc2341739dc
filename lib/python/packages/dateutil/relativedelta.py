from __future__ import annotations

import datetime as std
from typing import Any, NamedTuple

from pendulum.duration import truncating_divmod
from pendulum.formatting import Moment
from pendulum.months import add_months, days_in_month, months_apart

_RELATIVE = ("years", "months", "days", "hours", "minutes", "seconds", "microseconds")
_CLOCK = ("hour", "minute", "second", "microsecond")
_ABSOLUTE = ("year", "month", "day", "weekday", *_CLOCK)
_CARRIES = (("microseconds", "seconds", 10**6), ("seconds", "minutes", 60), ("minutes", "hours", 60))


class weekday(NamedTuple):
    weekday: int
    n: int | None = None

    def __call__(self, n: int) -> weekday:
        return self._replace(n=n)

    def __repr__(self) -> str:
        return ("MO", "TU", "WE", "TH", "FR", "SA", "SU")[self.weekday] + (f"({self.n:+})" if self.n else "")


MO, TU, WE, TH, FR, SA, SU = map(weekday, range(7))


class relativedelta:
    """Plural fields are added to a date, and singular ones replace its own."""

    def __init__(self, dt1: std.date | None = None, dt2: std.date | None = None, weeks: int = 0, **fields: Any) -> None:
        if unknown := fields.keys() - {*_RELATIVE, *_ABSOLUTE}:
            raise TypeError(f"relativedelta.__init__() got an unexpected keyword argument {unknown.pop()!r}")
        amounts = {**dict.fromkeys(_RELATIVE, 0), **(_between(dt1, dt2) if dt1 and dt2 else fields)}
        amounts["days"] += weeks * 7
        for small, large, size in (*_CARRIES, ("hours", "days", 24), ("months", "years", 12)):
            carry, amounts[small] = truncating_divmod(amounts[small], size)
            amounts[large] += carry
        self._amounts = {name: amounts[name] for name in _RELATIVE}
        self._fixed = {name: fields[name] for name in _ABSOLUTE if fields.get(name) is not None}
        if isinstance(self._fixed.get("weekday"), int):
            self._fixed["weekday"] = weekday(self._fixed["weekday"])
        vars(self).update(dict.fromkeys(_ABSOLUTE), **self._amounts, **self._fixed)

    def __add__(self, other: object) -> Any:
        if isinstance(other, relativedelta):
            amounts = {name: amount + other._amounts[name] for name, amount in self._amounts.items()}
            return relativedelta(**{**amounts, **self._fixed, **other._fixed})
        return self._applied(other) if isinstance(other, std.date) else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: relativedelta) -> relativedelta:
        return self + -other

    def __rsub__(self, other: std.date) -> std.date:
        return -self + other

    def __mul__(self, factor: float) -> relativedelta:
        return relativedelta(**{**{name: int(n * factor) for name, n in self._amounts.items()}, **self._fixed})

    __rmul__ = __mul__

    def __neg__(self) -> relativedelta:
        return self * -1

    def __bool__(self) -> bool:
        return any(self._amounts.values()) or bool(self._fixed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, relativedelta) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        amounts = [f"{name}={amount:+g}" for name, amount in self._amounts.items() if amount]
        return f"relativedelta({', '.join(amounts + [f'{name}={value!r}' for name, value in self._fixed.items()])})"

    def _applied(self, moment: std.date) -> std.date:
        amounts, fixed = dict(self._amounts), dict(self._fixed)
        has_clock = any(name in fixed or amounts[name + "s"] for name in _CLOCK)
        if has_clock and not isinstance(moment, std.datetime):
            moment = std.datetime(moment.year, moment.month, moment.day)
        base = std.date(fixed.get("year", moment.year), fixed.get("month", moment.month), 1)
        first = add_months(base, amounts.pop("years") * 12 + amounts.pop("months"))
        day = min(fixed.get("day", moment.day), days_in_month(first.year, first.month))
        wanted = fixed.pop("weekday", None)
        moment = moment.replace(**{**fixed, "year": first.year, "month": first.month, "day": day})
        moment += std.timedelta(**amounts)
        if wanted is None:
            return moment
        direction = -1 if (wanted.n or 1) < 0 else 1
        days = (abs(wanted.n or 1) - 1) * 7 + direction * (wanted.weekday - moment.weekday()) % 7
        return moment + std.timedelta(direction * days)


def _between(end: Moment, start: Moment) -> dict[str, Any]:
    if isinstance(end, std.datetime) != isinstance(start, std.datetime):
        end, start = (
            day if isinstance(day, std.datetime) else std.datetime(*day.timetuple()[:3]) for day in (end, start)
        )
    months = months_apart(start, end)
    if start <= end < add_months(start, months):
        months -= 1
    elif add_months(start, months) < end < start:
        months += 1
    return {"months": months, "microseconds": round((end - add_months(start, months)).total_seconds() * 10**6)}
