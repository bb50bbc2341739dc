"""How Airflow stores a value as JSON. What JSON lacks becomes an object with `__classname__`."""

import dataclasses
import json
from collections.abc import Callable
from datetime import date, datetime, timedelta, tzinfo
from decimal import Decimal
from enum import Enum
from fnmatch import fnmatch
from typing import Any

import pendulum

from airflow.sdk.module_loading import import_string
from runtwice.refusal import Unsupported

MAX_ITEMS = 1_000_000

_FIXED_ZONE = "pendulum.tz.timezone.FixedTimezone"


def _dump_zone(zone: tzinfo) -> tuple[str | int, str, int, bool]:
    offset = zone.utcoffset(None)
    if _name(type(zone)) == _FIXED_ZONE and offset is not None:
        return int(offset.total_seconds()) or "UTC", _FIXED_ZONE, 1, True
    if name := getattr(zone, "key", None) or getattr(zone, "name", None):
        return name, _name(type(zone)), 1, True
    # Airflow stores any other offset in a form that it cannot read back.
    return ("UTC", _FIXED_ZONE, 1, True) if offset == timedelta(0) else ("", "", 0, False)


def _dump_datetime(value: datetime) -> dict[str, Any]:
    return {"timestamp": value.timestamp(), "tz": _dump_zone(value.tzinfo) if value.tzinfo else None}


def _load_datetime(cls: type[datetime], data: dict[str, Any]) -> datetime:
    return cls.fromtimestamp(data["timestamp"], _load_zone(tzinfo, data["tz"][0]) if data["tz"] else None)


def _load_zone(cls: type, data: str | int) -> tzinfo:
    return cls(data) if _name(cls) == "zoneinfo.ZoneInfo" else pendulum.timezone(data)


def _dump_decimal(value: Decimal) -> float:
    exponent = value.as_tuple().exponent
    return int(value) if isinstance(exponent, int) and exponent >= 0 else float(value)


# By class name: the version, how to dump a value, and how to load it given its class.
_KNOWN: dict[str, tuple[int, Callable[[Any], Any], Callable[[Any, Any], Any]]] = {
    **dict.fromkeys(("builtins.tuple", "builtins.set", "builtins.frozenset"), (1, list, lambda cls, data: cls(data))),
    **dict.fromkeys(("datetime.datetime", "pendulum.datetime.DateTime"), (2, _dump_datetime, _load_datetime)),
    **dict.fromkeys(
        ("datetime.date", "pendulum.date.Date"), (2, date.isoformat, lambda cls, data: cls.fromisoformat(data))
    ),
    **dict.fromkeys(
        ("zoneinfo.ZoneInfo", "pendulum.tz.timezone.Timezone", _FIXED_ZONE),
        (1, lambda zone: _dump_zone(zone)[0], _load_zone),
    ),
    "datetime.timedelta": (2, timedelta.total_seconds, lambda cls, data: cls(seconds=data)),
    "decimal.Decimal": (1, _dump_decimal, lambda cls, data: cls(str(data))),
}


def _name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


_PLAIN = frozenset((str, int, float, bool, type(None)))


def serialize(value: Any) -> Any:
    items_left = MAX_ITEMS

    def dump(value: Any) -> Any:
        nonlocal items_left
        if type(value) in _PLAIN:
            return value
        if isinstance(value, list | dict):
            if (items_left := items_left - len(value)) < 0:
                raise Unsupported(
                    f"This XCom has over {MAX_ITEMS:,} items, the simulator's limit. "
                    "Store the data elsewhere, and pass its address."
                )
            if isinstance(value, list):
                return [item if type(item) in _PLAIN else dump(item) for item in value]
            if "__classname__" in value or "__id__" in value:
                raise AttributeError("reserved key __classname__ or __id__ found in dict to serialize")
            return {str(key): item if type(item) in _PLAIN else dump(item) for key, item in value.items()}
        if isinstance(value, str | int | float):
            return value.value if isinstance(value, Enum) else value
        name, version, data = _take_apart(value)
        return {"__classname__": name, "__version__": version, "__data__": dump(data)}

    return dump(value)


def _take_apart(value: Any) -> tuple[str, int, Any]:
    cls = type(value)
    name = "builtins.tuple" if hasattr(cls, "_asdict") else _name(cls)
    if name in _KNOWN:
        version, dump, _ = _KNOWN[name]
        return name, version, dump(value)
    if hasattr(cls, "serialize"):
        return name, getattr(cls, "__version__", 0), value.serialize()
    if dataclasses.is_dataclass(cls):
        return name, getattr(cls, "__version__", 0), dataclasses.asdict(value)
    raise TypeError(f"cannot serialize object of type {cls}")


def deserialize(stored: Any, allowed: list[str] | None = None) -> Any:
    """`allowed` has the patterns of the other classes that may be rebuilt. None allows them all."""
    if isinstance(stored, list):
        return [item if type(item) in _PLAIN else deserialize(item, allowed) for item in stored]
    if not isinstance(stored, dict):
        return stored
    if "__classname__" not in stored or "__version__" not in stored:
        return {key: item if type(item) in _PLAIN else deserialize(item, allowed) for key, item in stored.items()}
    name = stored["__classname__"]
    if name not in _KNOWN and allowed is not None and not any(fnmatch(name, pattern) for pattern in allowed):
        raise ImportError(
            f"{name} was not found in allow list for deserialization imports. "
            "To allow it, add it to allowed_deserialization_classes in the configuration"
        )
    cls, data = import_string(name), deserialize(stored.get("__data__"), allowed)
    if name in _KNOWN:
        return _KNOWN[name][2](cls, data)
    if hasattr(cls, "deserialize"):
        return cls.deserialize(data, stored["__version__"])
    if dataclasses.is_dataclass(cls) and isinstance(cls, type):
        return cls(**data)
    raise TypeError(f"No deserializer found for {name}")


def _in_jsonb_order(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return dict(sorted(pairs, key=lambda pair: (len(pair[0].encode()), pair[0])))


load_jsonb: Callable[[str], Any] = json.JSONDecoder(object_pairs_hook=_in_jsonb_order).decode
"""Reads JSON as it comes back from PostgreSQL's jsonb, which keeps keys by length and not as they were written."""
