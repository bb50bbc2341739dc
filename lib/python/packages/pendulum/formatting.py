"""pendulum's own format tokens, such as `YYYY-MM-DD`."""

import re
from calendar import day_abbr, day_name, month_abbr, month_name
from collections.abc import Callable
from typing import Any

from pendulum.tz.timezone import offset_text

from runtwice.refusal import refuse

# A Date, Time or DateTime: a token that asks for what the value lacks fails, as in pendulum.
type Moment = Any

_SHORTHANDS = {
    "LT": "h:mm A",
    "LTS": "h:mm:ss A",
    "L": "MM/DD/YYYY",
    "LL": "MMMM D, YYYY",
    "LLL": "MMMM D, YYYY h:mm A",
    "LLLL": "dddd, MMMM D, YYYY h:mm A",
}


def _ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _offset(separator: str) -> Callable[[Moment], str]:
    return lambda t: "" if t.tzinfo is None else offset_text(t.utcoffset().total_seconds(), separator)


def _fraction(digits: int) -> Callable[[Moment], str]:
    return lambda t: f"{t.microsecond:06}"[:digits]


def _shorthand(fmt: str) -> Callable[[Moment], str]:
    return lambda t: format_moment(t, fmt)


_TOKENS: dict[str, Callable[[Moment], object]] = {
    "YYYY": lambda t: t.year,
    "YY": lambda t: str(t.year)[2:],
    "Y": lambda t: t.year,
    "Q": lambda t: t.quarter,
    "Qo": lambda t: _ordinal(t.quarter),
    "MMMM": lambda t: month_name[t.month],
    "MMM": lambda t: month_abbr[t.month],
    "MM": lambda t: f"{t.month:02}",
    "M": lambda t: t.month,
    "Mo": lambda t: _ordinal(t.month),
    "DDDD": lambda t: f"{t.day_of_year:03}",
    "DDD": lambda t: t.day_of_year,
    "DDDo": lambda t: _ordinal(t.day_of_year),
    "DD": lambda t: f"{t.day:02}",
    "D": lambda t: t.day,
    "Do": lambda t: _ordinal(t.day),
    "dddd": lambda t: day_name[t.weekday()],
    "ddd": lambda t: day_abbr[t.weekday()],
    "dd": lambda t: day_abbr[t.weekday()][:2],
    "d": lambda t: t.isoweekday() % 7,
    "do": lambda t: _ordinal(t.isoweekday() % 7),
    "e": lambda t: t.isoweekday() % 7,
    "eo": lambda t: _ordinal(t.isoweekday() % 7 + 1),
    "E": lambda t: t.isoweekday(),
    "wo": lambda t: _ordinal(t.week_of_year),
    "HH": lambda t: f"{t.hour:02}",
    "H": lambda t: t.hour,
    "hh": lambda t: f"{t.hour % 12 or 12:02}",
    "h": lambda t: t.hour % 12 or 12,
    "mm": lambda t: f"{t.minute:02}",
    "m": lambda t: t.minute,
    "ss": lambda t: f"{t.second:02}",
    "s": lambda t: t.second,
    "A": lambda t: "AM" if t.hour < 12 else "PM",
    "X": lambda t: t.int_timestamp,
    "x": lambda t: t.int_timestamp * 1000 + t.microsecond // 1000,
    "Z": _offset(":"),
    "ZZ": _offset(""),
    "z": lambda t: t.timezone_name or "",
    "zz": lambda t: t.tzname() or "",
    **{"S" * digits: _fraction(digits) for digits in range(1, 7)},
    **{token: _shorthand(fmt) for token, fmt in _SHORTHANDS.items()},
}

# Its groups are bracketed text, an escaped character, and a token.
FORMAT_PART = re.compile(r"\[([^\[]*)\]|\\(.)|(" + "|".join(sorted(_TOKENS, key=len, reverse=True)) + ")")


def require_english(locale: str | None) -> None:
    if locale not in (None, "en"):
        refuse(f"The pendulum locale {locale!r}", "Only English is available.")


def format_moment(moment: Moment, fmt: str) -> str:
    return FORMAT_PART.sub(lambda part: str(_TOKENS[part[3]](moment)) if part[3] else part[1] or part[2] or "", fmt)


class Formattable:
    def format(self, fmt: str, locale: str | None = None) -> str:
        require_english(locale)
        return format_moment(self, fmt)

    def __format__(self: Moment, format_spec: str) -> str:
        if not format_spec:
            return str(self)
        return self.strftime(format_spec) if "%" in format_spec else self.format(format_spec)

    def for_json(self: Moment) -> str:
        return self.isoformat()
