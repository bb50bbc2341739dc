"""What can follow `is`."""

import operator
from collections.abc import Callable, Mapping
from numbers import Number

from jinja2.operators import COMPARISONS
from jinja2.passing import pass_context
from jinja2.runtime import Value, is_undefined
from jinja2.scope import Scope


def _is_iterable(value: Value) -> bool:
    try:
        iter(value)
    except TypeError:
        return False
    return True


def _is_sequence(value: Value) -> bool:
    try:
        len(value)
    except Exception:
        return False
    return hasattr(value, "__getitem__")


def _is_divisible(value: Value, num: Value) -> bool:
    return value % num == 0


def _exists(kind: str) -> Callable[..., bool]:
    @pass_context
    def test(scope: Scope, name: str) -> bool:
        return name in scope.environment.named(kind)

    return test


_OF_ONE_VALUE: dict[str, Callable[[Value], bool]] = {
    "defined": lambda value: not is_undefined(value),
    "undefined": is_undefined,
    "none": lambda value: value is None,
    "true": lambda value: value is True,
    "false": lambda value: value is False,
    "boolean": lambda value: isinstance(value, bool),
    "integer": lambda value: isinstance(value, int) and not isinstance(value, bool),
    "float": lambda value: isinstance(value, float),
    "number": lambda value: isinstance(value, Number),
    "string": lambda value: isinstance(value, str),
    "mapping": lambda value: isinstance(value, Mapping),
    "odd": lambda value: value % 2 == 1,
    "even": lambda value: value % 2 == 0,
    "lower": lambda value: str(value).islower(),
    "upper": lambda value: str(value).isupper(),
    "escaped": lambda value: hasattr(value, "__html__"),
    "iterable": _is_iterable,
    "sequence": _is_sequence,
    "callable": callable,
}

TESTS: dict[str, Callable[..., Value]] = {
    **_OF_ONE_VALUE,
    **{symbol: comparison for symbol, comparison in COMPARISONS.items() if symbol != "not in"},
    "eq": operator.eq,
    "equalto": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lessthan": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "greaterthan": operator.gt,
    "ge": operator.ge,
    "sameas": operator.is_,
    "divisibleby": _is_divisible,
    "filter": _exists("filter"),
    "test": _exists("test"),
}
