"""The part of JSON Schema that params use."""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import Any

from runtwice.refusal import refuse

type Schema = dict[str, Any]

_TYPES: dict[str, Callable[[Any], bool]] = {
    "null": lambda value: value is None,
    "boolean": lambda value: isinstance(value, bool),
    "number": lambda value: isinstance(value, int | float) and not isinstance(value, bool),
    "integer": lambda value: _TYPES["number"](value) and value % 1 == 0,
    "string": lambda value: isinstance(value, str),
    "array": lambda value: isinstance(value, list),
    "object": lambda value: isinstance(value, dict),
}

# Airflow installs no validator of RFC 3339, so a `time` has no zone and a `date-time` is not checked.
_FORMATS: dict[str, tuple[str, Callable[[str], object]]] = {
    "date": (r"\d{4}-\d\d-\d\d", date.fromisoformat),
    "time": (r".*", lambda text: datetime.strptime(text, "%H:%M:%S")),
    "email": (r".*@.*", str),
    "idn-email": (r".*@.*", str),
    "uuid": (r"[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}", str),
}


def unknown_types(schema: Schema) -> list[object]:
    names = schema.get("type", [])
    return [name for name in (names if isinstance(names, list) else [names]) if name not in _TYPES]


def _has_format(text: str, name: str) -> bool:
    shape, parse = _FORMATS.get(name, (r"(?s).*", str))
    try:
        parse(text.upper())
    except ValueError:
        return False
    return bool(re.fullmatch(shape, text.upper()))


def _same(one: object, other: object) -> bool:
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _matches(value: object, schemas: list[Schema]) -> int:
    return sum(not find_problem(value, schema) for schema in schemas)


# Each keyword: the type that it is about (None for any), its test, and what is wrong if that fails.
_RULES: dict[str, tuple[str | None, Callable[[Any, Any], object], str]] = {
    "type": (
        None,
        lambda value, names: any(_TYPES[name](value) for name in ([names] if isinstance(names, str) else names)),
        "is not of type",
    ),
    "enum": (None, lambda value, options: any(_same(value, option) for option in options), "is not one of"),
    "const": (None, _same, "is not"),
    "anyOf": (None, _matches, "is not valid under any of"),
    "oneOf": (None, lambda value, schemas: _matches(value, schemas) == 1, "is not valid under exactly one of"),
    "allOf": (None, lambda value, schemas: _matches(value, schemas) == len(schemas), "is not valid under all of"),
    "not": (None, lambda value, schema: find_problem(value, schema), "should not be valid under"),
    "minimum": ("number", lambda value, limit: value >= limit, "is less than the minimum of"),
    "maximum": ("number", lambda value, limit: value <= limit, "is greater than the maximum of"),
    "exclusiveMinimum": ("number", lambda value, limit: value > limit, "is less than or equal to the minimum of"),
    "exclusiveMaximum": ("number", lambda value, limit: value < limit, "is greater than or equal to the maximum of"),
    "multipleOf": ("number", lambda value, step: value / step % 1 == 0, "is not a multiple of"),
    "minLength": ("string", lambda value, limit: len(value) >= limit, "is shorter than"),
    "maxLength": ("string", lambda value, limit: len(value) <= limit, "is longer than"),
    "pattern": ("string", lambda value, pattern: re.search(pattern, value), "does not match"),
    "format": ("string", _has_format, "is not a"),
    "minItems": ("array", lambda value, limit: len(value) >= limit, "has fewer items than"),
    "maxItems": ("array", lambda value, limit: len(value) <= limit, "has more items than"),
    "uniqueItems": (
        "array",
        lambda value, unique: not unique or all(value.count(item) == 1 for item in value),
        "repeats an item, but uniqueItems is",
    ),
    "minProperties": ("object", lambda value, limit: len(value) >= limit, "has fewer properties than"),
    "maxProperties": ("object", lambda value, limit: len(value) <= limit, "has more properties than"),
    "required": ("object", lambda value, names: value.keys() >= set(names), "lacks one of the required"),
}

_UNSUPPORTED = {"$ref", "if", "contains", "prefixItems", "patternProperties", "propertyNames", "dependentRequired"}


def find_problem(value: Any, schema: Schema | bool) -> str | None:
    """Keywords that JSON Schema does not know, such as those for Airflow's trigger form, are let through."""
    if isinstance(schema, bool):
        return None if schema else f"{value!r} is not allowed"
    for keyword, setting in schema.items():
        if keyword in _UNSUPPORTED:
            refuse(f"The keyword `{keyword}` in a Param's schema")
        if keyword in _RULES:
            kind, holds, complaint = _RULES[keyword]
            if (kind is None or _TYPES[kind](value)) and not holds(value, setting):
                return f"{value!r} {complaint} {setting!r}"
    parts = []
    if schema and isinstance(value, list):
        parts = [(item, schema.get("items", True)) for item in value]
    elif schema and isinstance(value, dict):
        others = schema.get("additionalProperties", True)
        parts = [(item, schema.get("properties", {}).get(key, others)) for key, item in value.items()]
    return next(filter(None, (find_problem(*part) for part in parts)), None)
