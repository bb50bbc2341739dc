from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from jinja2.exceptions import TemplateRuntimeError
from jinja2.passing import MARK
from jinja2.runtime import MISSING, Undefined, Value

if TYPE_CHECKING:
    from jinja2.environment import Environment, Template

# Both are closures that the parser builds: an expression gives a value, and a statement appends to the output.
type Expression = Callable[[Scope], Value]
type Statement = Callable[[Scope, list[Value]], None]


class Rendering:
    """What the scopes of one template share while it renders."""

    def __init__(self, environment: Environment, context: Mapping[str, Value]) -> None:
        self.environment = environment
        self.context = context
        self.blocks: dict[str, list[Statement]] = {}
        # Set by `extends`: the template, and how much output came before the tag.
        self.parent: tuple[Template, int] | None = None


class Scope:
    """The names that one part of a template has set. It is also the context that `pass_context` hands over."""

    __slots__ = ("environment", "names", "outer", "rendering")

    def __init__(self, rendering: Rendering, outer: Scope | None = None) -> None:
        self.rendering = rendering
        self.environment = rendering.environment
        self.outer = outer
        self.names: dict[str, Value] = {}

    def inner(self) -> Scope:
        return Scope(self.rendering, self)

    def get(self, name: str, default: Value = None) -> Value:
        scope: Scope | None = self
        while scope is not None:
            if name in scope.names:
                return scope.names[name]
            scope = scope.outer
        if name in self.rendering.context:
            return self.rendering.context[name]
        return self.environment.globals.get(name, default)

    def resolve(self, name: str) -> Value:
        value = self.get(name, MISSING)
        return self.environment.undefined(name=name) if value is MISSING else value

    def get_all(self) -> dict[str, Value]:
        return {**(self.outer.get_all() if self.outer else self.rendering.context), **self.names}

    def __getitem__(self, name: str) -> Value:
        value = self.get(name, MISSING)
        if value is MISSING:
            raise KeyError(name)
        return value

    def __contains__(self, name: str) -> bool:
        return self.get(name, MISSING) is not MISSING

    def call(self, function: Value, /, *args: Value, **kwargs: Value) -> Value:
        wants = None if isinstance(function, Undefined) else getattr(function, MARK, None)
        if wants == "context":
            return function(self, *args, **kwargs)
        if wants == "environment":
            return function(self.environment, *args, **kwargs)
        return function(*args, **kwargs)

    def apply(self, kind: str, name: str, /, *args: Value, **kwargs: Value) -> Value:
        """Call the filter or test of this name."""
        function = self.environment.named(kind).get(name)
        if function is None:
            raise TemplateRuntimeError(f"No {kind} named {name!r}.")
        return self.call(function, *args, **kwargs)

    def capture(self, body: Statement) -> Value:
        output: list[Value] = []
        body(self, output)
        return self.environment.concat(output)
