"""Python values as SQL literals, and their place in a query."""

import datetime
import math
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import Any
from uuid import UUID

from psycopg2._exceptions import ProgrammingError
from psycopg2._range import DateRange, DateTimeRange, DateTimeTZRange, NumericRange, Range

type Parameters = Sequence[Any] | Mapping[str, Any] | None


class AsIs:
    def __init__(self, adapted: object) -> None:
        self.adapted = adapted

    def getquoted(self) -> bytes:
        return b"NULL" if self.adapted is None else str(self.adapted).encode()

    def __str__(self) -> str:
        return self.getquoted().decode()


class Adapted(AsIs):
    def getquoted(self) -> bytes:
        return literal(self.adapted).encode()


def Binary(data: bytes) -> Adapted:
    return Adapted(bytes(data))


def quote_text(text: str) -> str:
    if "\0" in text:
        raise ValueError("A string literal cannot contain NUL (0x00) characters.")
    return "'" + str.replace(text, "'", "''") + "'"


def quote_ident(name: str, scope: object = None) -> str:
    return '"' + name.replace('"', '""') + '"'


def _signed(number: str) -> str:
    """The space keeps `1-%s` from becoming a comment."""
    return " " + number if number.startswith("-") else number


def _float(value: float) -> str:
    if math.isfinite(value):
        return _signed(float.__repr__(value))
    return f"'{'NaN' if math.isnan(value) else 'Infinity' if value > 0 else '-Infinity'}'::float"


def _array(items: list[Any]) -> str:
    if all(item is None for item in items):
        return "'{" + ",".join("NULL" for _ in items) + "}'"
    return "ARRAY[" + ",".join("ARRAY[]" if item == [] else literal(item) for item in items) + "]"


def _binary(data: bytes) -> str:
    return f"'\\x{data.hex()}'::bytea" if data else "''::bytea"


def _interval(length: datetime.timedelta) -> str:
    seconds, microseconds = divmod(length // datetime.timedelta.resolution, 1_000_000)
    return f"'{seconds // 86_400} days {seconds % 86_400}.{microseconds:06} seconds'::interval"


def _numeric_range(span: Range) -> str:
    lower, upper = ("" if edge is None else literal(edge) for edge in (span.lower, span.upper))
    return "'empty'" if span.empty else f"'{span.bounds[0]}{lower},{upper}{span.bounds[1]}'"


def _range_of(name: str) -> Callable[[Range], str]:
    def write(span: Range) -> str:
        return f"'empty'::{name}" if span.empty else f"{name}{literal((span.lower, span.upper, span.bounds))}"

    return write


# A subclass comes before its base. Airflow's hook registers UUID, which psycopg2 alone would refuse.
_LITERALS: dict[type, Callable[[Any], str]] = {
    type(None): lambda _: "NULL",
    str: quote_text,
    bool: lambda value: "true" if value else "false",
    int: lambda value: (" %d" if value < 0 else "%d") % value,
    float: _float,
    Decimal: lambda value: _signed(str(value)) if value.is_finite() else "'NaN'::numeric",
    datetime.datetime: lambda value: f"'{value.isoformat()}'::timestamp{'tz' if value.tzinfo else ''}",
    datetime.date: lambda value: f"'{value.isoformat()}'::date",
    datetime.time: lambda value: f"'{value.isoformat()}'::time{'tz' if value.tzinfo else ''}",
    datetime.timedelta: _interval,
    list: _array,
    tuple: lambda items: "(" + ", ".join(map(literal, items)) + ")",
    bytes: _binary,
    bytearray: _binary,
    memoryview: _binary,
    UUID: lambda value: f"'{value}'::uuid",
    NumericRange: _numeric_range,
    DateRange: _range_of("daterange"),
    DateTimeRange: _range_of("tsrange"),
    DateTimeTZRange: _range_of("tstzrange"),
}


def literal(value: object) -> str:
    write = _LITERALS.get(type(value)) or next((w for kind, w in _LITERALS.items() if isinstance(value, kind)), None)
    if write:
        return write(value)
    if isinstance(value, AsIs):
        return str(value)
    raise ProgrammingError(f"can't adapt type '{type(value).__name__}'")


def bind(query: str, parameters: Any) -> str:
    return query if parameters is None else binder(query)(parameters)


def binder(query: str) -> Callable[[Any], str]:
    """Reads a query once, for any number of rows. Without parameters a `%` is plain text; with them it is doubled."""
    names = [found[1] for found in re.finditer(r"%(?:%|\(([^)]*)\)|)", query) if found[0] != "%%"]
    count, is_named, is_positional = len(names), any(names), None in names
    stray = next((mark for mark in re.finditer("%(.)", query, re.DOTALL) if mark[1] not in "s%"), None)

    def bind_row(parameters: Any) -> str:
        if parameters is None:
            return query
        if not is_positional:
            return query % ({name: literal(parameters[name]) for name in names} if names else ())
        if is_named:
            raise ProgrammingError("argument formats can't be mixed")
        if type(parameters) not in (tuple, list) or len(parameters) < count:
            parameters = _as_list(parameters, count)
        literals = tuple(map(literal, parameters[:count]))
        if stray:
            raise ValueError(
                f"unsupported format character '{stray[1]}' ({ord(stray[1]):#x}) at index {stray.start(1)}"
            )
        return query % (*literals, *parameters[count:])

    return bind_row


def _as_list(parameters: Any, count: int) -> list[Any]:
    if isinstance(parameters, Mapping):
        raise TypeError(f"{type(parameters).__name__} is not a sequence")
    if not hasattr(parameters, "__getitem__"):
        raise TypeError(f"'{type(parameters).__name__}' object does not support indexing")
    return [*(parameters[index] for index in range(count)), *parameters[count:]]
