"""PostgreSQL's text as Python values. A type that is not listed stays text."""

import datetime
import json
import re
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any
from uuid import UUID

from psycopg2._range import DateRange, DateTimeRange, DateTimeTZRange, NumericRange

type Cast = Callable[[str], Any]

_ARRAY_PART = re.compile(r'[{}]|"(?:[^"\\]|\\.)*"|[^{},]+', re.DOTALL)
_DAYS_IN = {"year": 365, "mon": 30, "day": 1}


def _moment(kind: type[datetime.date], zone: datetime.tzinfo | None = None) -> Cast:
    def cast(text: str) -> datetime.date:
        if not text.endswith("infinity"):
            return kind.fromisoformat(text)
        limit = kind.min if text.startswith("-") else kind.max
        return limit.replace(tzinfo=zone) if isinstance(limit, datetime.datetime) else limit

    return cast


def _time(text: str) -> datetime.time:
    return datetime.time.fromisoformat(re.sub("^24", "00", text))


def _interval(text: str) -> datetime.timedelta:
    days = sum(int(count) * _DAYS_IN[unit] for count, unit in re.findall(r"([+-]?\d+) (year|mon|day)", text))
    clock = re.search(r"(-?)(\d+):(\d+):([\d.]+)", text)
    if not clock:
        return datetime.timedelta(days)
    length = datetime.timedelta(hours=int(clock[2]), minutes=int(clock[3]), seconds=float(clock[4]))
    return datetime.timedelta(days) + (-length if clock[1] else length)


def _array(cast: Cast) -> Cast:
    def read(text: str) -> list[Any]:
        stack: list[list[Any]] = [[]]
        for part in _ARRAY_PART.findall(text, text.index("{")):
            if part == "{":
                stack.append([])
            elif part == "}":
                stack[-2].append(stack[-1])
                stack.pop()
            elif part.startswith('"'):
                stack[-1].append(cast(re.sub(r"\\(.)", r"\1", part[1:-1], flags=re.DOTALL)))
            else:
                stack[-1].append(None if part == "NULL" else cast(part))
        return stack[0][0]

    return read


# Each type's OID, that of its array, and how to read it.
_TYPES: list[tuple[int, int, Cast]] = [
    (16, 1000, lambda text: text == "t"),
    (17, 1001, lambda text: memoryview(bytes.fromhex(text[2:])).cast("c")),
    (18, 1002, str),
    (19, 1003, str),
    (20, 1016, int),
    (21, 1005, int),
    (23, 1007, int),
    (25, 1009, str),
    (26, 1028, int),
    (114, 199, json.loads),
    (700, 1021, float),
    (701, 1022, float),
    (869, 1041, str),
    (1042, 1014, str),
    (1043, 1015, str),
    (1082, 1182, _moment(datetime.date)),
    (1083, 1183, _time),
    (1114, 1115, _moment(datetime.datetime)),
    (1184, 1185, _moment(datetime.datetime, datetime.UTC)),
    (1186, 1187, _interval),
    (1266, 1270, _time),
    (1700, 1231, Decimal),
    (2950, 2951, UUID),
    (3802, 3807, json.loads),
    (3904, 3905, partial(NumericRange.read, cast=int)),
    (3906, 3907, partial(NumericRange.read, cast=Decimal)),
    (3908, 3909, partial(DateTimeRange.read, cast=_moment(datetime.datetime))),
    (3910, 3911, partial(DateTimeTZRange.read, cast=_moment(datetime.datetime, datetime.UTC))),
    (3912, 3913, partial(DateRange.read, cast=_moment(datetime.date))),
    (3926, 3927, partial(NumericRange.read, cast=int)),
]
CASTS = {oid: cast for oid, _, cast in _TYPES} | {array_oid: _array(cast) for _, array_oid, cast in _TYPES}
