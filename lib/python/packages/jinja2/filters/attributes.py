from collections.abc import Callable

from jinja2.runtime import Value, is_undefined
from jinja2.scope import Scope

type Attribute = str | int | None


def fold_case(value: Value, case_sensitive: bool) -> Value:
    return value.lower() if isinstance(value, str) and not case_sensitive else value


def getter(
    scope: Scope, attribute: Attribute, default: Value = None, case_sensitive: bool = True
) -> Callable[[Value], Value]:
    """Reads a filter's `attribute` argument, such as `"address.lines.0"`, from an item."""
    if isinstance(attribute, str):
        path = [int(step) if step.isdigit() else step for step in attribute.split(".")]
    else:
        path = [] if attribute is None else [attribute]

    def get(item: Value) -> Value:
        for step in path:
            item = scope.environment.getitem(item, step)
            if default is not None and is_undefined(item):
                item = default
        return fold_case(item, case_sensitive)

    return get
