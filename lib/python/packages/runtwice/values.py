"""A returned value as plain data: `Value` in lib/airflow/scripts/contract.ts."""

import dataclasses
import datetime
import decimal
import enum
import itertools
import numbers
import os
import re
from collections.abc import Collection, Iterator, KeysView, Mapping, Set
from typing import Any

from runtwice.refusal import Unsupported

_MAX_PARTS = 300_000
_MAX_DEPTH = 50
_MAX_SHOWN = 2_000
_TOO_LARGE = f"A returned value may have at most {_MAX_PARTS:,} parts, nested {_MAX_DEPTH} deep."
# Most parts are of these classes, and need none of the slower tests.
_PLAIN = {str, int, bool, type(None)}
_ADDRESS = re.compile(r" at 0x[0-9a-f]+>")


def describe(value: object) -> dict[str, Any]:
    """A generator is run to its end, since that is when its work happens."""
    kind = type(value).__name__
    if isinstance(value, Iterator):
        value = list(itertools.islice(value, _MAX_PARTS + 1))
        if len(value) > _MAX_PARTS:
            raise Unsupported(_TOO_LARGE)
    data = _data(value, itertools.count(1), 0) | {"type": kind}
    shown = _ADDRESS.sub(">", repr(value))
    return {"shown": shown if len(shown) <= _MAX_SHOWN else f"{shown[:_MAX_SHOWN]}…", "value": data}


def _data(value: object, parts: Iterator[int], depth: int) -> dict[str, Any]:
    if next(parts) > _MAX_PARTS or depth > _MAX_DEPTH:
        raise Unsupported(_TOO_LARGE)
    kind = type(value).__name__
    if type(value) in _PLAIN:
        return {"type": kind, "text": repr(value)}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif type(value).__repr__ is object.__repr__ and hasattr(value, "__dict__") and not isinstance(value, Collection):
        value = vars(value)
    if isinstance(value, Mapping):
        entries = [[_data(part, parts, depth + 1) for part in pair] for pair in value.items()]
        return {"type": kind, "entries": entries}
    if isinstance(value, str | bytes | bytearray | enum.Enum) or not isinstance(value, Collection | Iterator):
        return {"type": kind, "text": _text(value)}
    items = [_data(item, parts, depth + 1) for item in value]
    return {"type": kind, "items": items, "isSet": isinstance(value, Set) and not isinstance(value, KeysView)}


def _text(value: object) -> str:
    """Equal for values that are equal, whatever their classes."""
    if isinstance(value, numbers.Real | decimal.Decimal):
        return _number(value)
    if isinstance(value, str):
        return str.__repr__(value)
    if isinstance(value, bytes | bytearray):
        return repr(bytes(value))
    if isinstance(value, os.PathLike):
        return repr(os.fspath(value))
    if isinstance(value, datetime.datetime):
        instant = value if value.utcoffset() is None else value.astimezone(datetime.UTC)
        return f"datetime({datetime.datetime.isoformat(instant, ' ')})"
    if isinstance(value, datetime.date):
        return f"date({datetime.date.isoformat(value)})"
    if isinstance(value, datetime.timedelta):
        return f"timedelta({_number(value.total_seconds())} s)"
    return _ADDRESS.sub(">", repr(value))


def _number(value: numbers.Real | decimal.Decimal | float) -> str:
    """A whole number is exact. Any other has 12 significant digits, so that `0.1 + 0.2` is 0.3."""
    if isinstance(value, int):
        return str(int(value))
    exact = value if isinstance(value, decimal.Decimal) else decimal.Decimal(float(value))
    if not exact.is_finite():
        return str(float(exact))
    if exact != exact.to_integral_value():
        exact = decimal.Context(prec=max(12, exact.adjusted() + 3)).normalize(exact)
    return str(int(exact)) if exact == exact.to_integral_value() else f"{exact:f}"
