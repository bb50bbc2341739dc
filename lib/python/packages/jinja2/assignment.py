"""The left side of `set`, `for` and `with`."""

from collections.abc import Callable

from jinja2.exceptions import TemplateRuntimeError
from jinja2.expression_parser import CONSTANTS
from jinja2.globals import Namespace
from jinja2.runtime import Value
from jinja2.scope import Scope
from jinja2.token_stream import TokenStream

type Target = Callable[[Scope, Value], None]


def parse_target(stream: TokenStream) -> Target:
    targets = [_parse_one(stream)]
    if not stream.at(","):
        return targets[0]
    while stream.accept(",") and not stream.at("in", "=", ")"):
        targets.append(_parse_one(stream))

    def unpack(scope: Scope, value: Value) -> None:
        try:
            parts = list(value)
        except TypeError:
            raise TypeError(f"cannot unpack non-iterable {type(value).__name__} object") from None
        if len(parts) > len(targets):
            raise ValueError(f"too many values to unpack (expected {len(targets)})")
        if len(parts) < len(targets):
            raise ValueError(f"not enough values to unpack (expected {len(targets)}, got {len(parts)})")
        for target, part in zip(targets, parts, strict=True):
            target(scope, part)

    return unpack


def _parse_one(stream: TokenStream) -> Target:
    if stream.accept("("):
        inside = parse_target(stream)
        stream.expect(")")
        return inside
    if stream.at(*CONSTANTS) or stream.current.kind in ("string", "integer", "float"):
        stream.fail("can't assign to 'const'")
    name = stream.name()
    if not stream.accept("."):
        return lambda scope, value: scope.names.__setitem__(name, value)
    attribute = stream.name()

    def assign_attribute(scope: Scope, value: Value) -> None:
        namespace = scope.resolve(name)
        if not isinstance(namespace, Namespace):
            raise TemplateRuntimeError("cannot assign attribute on non-namespace object")
        setattr(namespace, attribute, value)

    return assign_attribute
