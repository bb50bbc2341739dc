"""The built-in filters. Their parameters keep Jinja2's names, since templates may pass them by keyword."""

from collections.abc import Callable

from jinja2.filters import encoding, numbers, ordering, sequences, text
from jinja2.runtime import Value, is_undefined


def _default(value: Value, default_value: Value = "", boolean: bool = False) -> Value:
    return default_value if is_undefined(value) or (boolean and not value) else value


FILTERS: dict[str, Callable[..., Value]] = {
    "default": _default,
    "d": _default,
    **encoding.FILTERS,
    **numbers.FILTERS,
    **ordering.FILTERS,
    **sequences.FILTERS,
    **text.FILTERS,
}
