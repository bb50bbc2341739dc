"""`pendulum.from_format`."""

from __future__ import annotations

import re
from calendar import day_abbr, day_name, month_abbr, month_name
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pendulum.datetime import DateTime
from pendulum.formatting import FORMAT_PART, Moment, require_english
from pendulum.tz import UTC, Zone, fixed_timezone, timezone

from runtwice.refusal import refuse


class Field(NamedTuple):
    name: str
    pattern: str
    read: Callable[[str], Moment] = int


def _named(name: str, words: Sequence[str]) -> Field:
    listed = list(words)
    return Field(name, "|".join(filter(None, listed)), listed.index)


def _offset(text: str) -> Zone:
    digits = text[1:].replace(":", "").ljust(4, "0")
    return fixed_timezone((-1 if text[0] == "-" else 1) * (int(digits[:2]) * 3600 + int(digits[2:]) * 60))


_SHORT = {"M": "month", "D": "day", "H": "hour", "h": "hour", "m": "minute", "s": "second"}
_FIELDS: dict[str, Field] = {
    **{letter * times: Field(name, r"\d\d?") for letter, name in _SHORT.items() for times in (1, 2)},
    **{"S" * n: Field("microsecond", r"\d+", lambda text: int(text[:6].ljust(6, "0"))) for n in range(1, 7)},
    "YYYY": Field("year", r"\d{1,4}"),
    "YY": Field("year", r"\d\d?", lambda text: int(text) + (2000 if int(text) <= 68 else 1900)),
    "MMMM": _named("month", month_name[:]),
    "MMM": _named("month", month_abbr[:]),
    "Do": Field("day", r"\d\d?(?:st|nd|rd|th)", lambda text: int(text[:-2])),
    "DDDD": Field("day_of_year", r"\d{3}"),
    "DDD": Field("day_of_year", r"\d{1,3}"),
    "dddd": _named("weekday", day_name[:]),
    "ddd": _named("weekday", day_abbr[:]),
    "A": Field("afternoon", "AM|PM", lambda text: text == "PM"),
    "Z": Field("tz", r"[Zz]|[+-]\d\d:?\d\d", _offset),
    "ZZ": Field("tz", r"[Zz]|[+-]\d\d(?::?\d\d)?", _offset),
    "z": Field("tz", r"[\w/+-]+", timezone),
    "X": Field("timestamp", r"[+-]?\d+(?:\.\d+)?", float),
    "x": Field("timestamp", r"[+-]?\d+", lambda text: int(text) / 1000),
}


def from_format(string: str, fmt: str, tz: Zone = UTC, locale: str | None = None) -> DateTime:
    require_english(locale)
    values = _read(string, fmt)
    zone = values.pop("tz", tz)
    if "timestamp" in values:
        return DateTime.fromtimestamp(values["timestamp"]).set(tz=zone)
    now = DateTime.now(tz)
    values.setdefault("day", 1 if values.keys() & {"year", "month"} else now.day)
    values.setdefault("month", 1 if "year" in values else now.month)
    values.setdefault("year", now.year)
    if "afternoon" in values:
        values["hour"] = values.get("hour", 0) % 12 + 12 * values.pop("afternoon")
    day_of_year, weekday = values.pop("day_of_year", None), values.pop("weekday", None)
    moment = DateTime.create(**values, tz=zone)
    if day_of_year is not None:
        moment = moment.add(days=day_of_year - moment.day_of_year)
    return moment if weekday is None else moment.add(days=weekday - moment.weekday())


def _read(string: str, fmt: str) -> dict[str, Moment]:
    fields: list[Field] = []
    pattern, position = "", 0
    for part in FORMAT_PART.finditer(fmt):
        pattern += re.escape(fmt[position : part.start()] + (part[1] or part[2] or ""))
        position = part.end()
        if part[3]:
            fields.append(_FIELDS.get(part[3]) or refuse(f"The token {part[3]} in pendulum.from_format"))
            pattern += f"({fields[-1].pattern})"
    found = re.fullmatch(pattern + re.escape(fmt[position:]), string)
    if not found:
        raise ValueError(f"String does not match format {fmt}")
    return {field.name: field.read(text) for field, text in zip(fields, found.groups(), strict=True)}
