"""`pendulum.parse`: ISO 8601, and the few other spellings that pendulum takes."""

from __future__ import annotations

import datetime as std
import re

from pendulum.date import Date
from pendulum.datetime import DateTime
from pendulum.duration import Duration
from pendulum.formatting import Moment
from pendulum.interval import Interval
from pendulum.parsing.exceptions import ParserError
from pendulum.time import Time
from pendulum.tz import UTC, Zone, fixed_timezone

from runtwice.refusal import refuse_arguments

_NUMBER = r"(\d+(?:[.,]\d+)?)"
_DURATION = re.compile(
    rf"P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:{_NUMBER}W)?(?:{_NUMBER}D)?(?:T(?:{_NUMBER}H)?(?:{_NUMBER}M)?(?:{_NUMBER}S)?)?"
)


def parse(text: str, tz: Zone | None = UTC, exact: bool = False, strict: bool = True, **options: object) -> Moment:
    """Usually a DateTime, but the text may also spell a duration or an interval."""
    refuse_arguments("pendulum.parse", **options)
    if type(text) is not str and not issubclass(type(text), str):
        raise TypeError(f"argument 'input': '{type(text).__name__}' object cannot be cast as 'str'")
    if text == "now":
        return DateTime.now(tz)
    try:
        return _parse(text, tz, exact)
    except ValueError:
        if strict:
            raise ParserError(f"Unable to parse string [{text}]") from None
    from dateutil.parser import parse as parse_loosely

    try:
        return DateTime.instance(parse_loosely(text), tz)
    except ValueError:
        raise ParserError(f"Invalid date string: {text}") from None


def _parse(text: str, tz: Zone | None, exact: bool) -> Moment:
    if found := _DURATION.fullmatch(text):
        years, months, weeks, days, hours, minutes, seconds = (float(n.replace(",", ".")) for n in found.groups("0"))
        return Duration(days, seconds, 0, 0, minutes, hours, weeks, int(years), int(months))
    if text.count("/") == 1 and not re.fullmatch(r"\d{4}/\d\d", text):
        start, end = (_parse(side, tz, exact=False) for side in text.split("/"))
        if isinstance(start, Duration):
            return Interval(end.subtract(**start.steps), end)
        return Interval(start, start + end if isinstance(end, Duration) else end)
    if re.match(r"T\d|\d\d?:", text):
        time = _time(text.removeprefix("T"))
        return Time.instance(time, None) if exact else _located(DateTime.now().date(), time, tz)
    day_text, *clock = re.split("[T ]", text, maxsplit=1)
    day = _date(day_text)
    if exact and not clock:
        return Date(day.year, day.month, day.day)
    return _located(day, _time(clock[0]) if clock else std.time(), tz)


def _date(text: str) -> std.date:
    if found := re.fullmatch(r"(\d{4})-?(\d{3})", text):
        return std.datetime.strptime(f"{found[1]} {found[2]}", "%Y %j").date()
    if found := re.fullmatch(r"(\d{4})(?:[-/:](\d\d)(?:[-/:](\d\d))?)?", text):
        return std.date(*map(int, found.groups("1")))
    return std.date.fromisoformat(text)


def _time(text: str) -> std.time:
    time = std.time.fromisoformat(text)
    offset = time.utcoffset()
    if offset is None:
        return time
    return time.replace(tzinfo=UTC if text.endswith("Z") else fixed_timezone(int(offset.total_seconds())))


def _located(day: std.date, time: std.time, tz: Zone | None) -> DateTime:
    return DateTime.instance(std.datetime.combine(day, time).replace(fold=1), tz)
