from typing import NamedTuple

from jinja2.runtime import Value
from jinja2.scope import Expression, Scope, Statement


class MacroDefinition(NamedTuple):
    name: str | None
    parameters: dict[str, Expression | None]
    body: Statement
    # A macro takes `varargs`, `kwargs` or `caller` only if its body mentions them.
    names_read: set[str]


class Macro:
    def __init__(self, definition: MacroDefinition, scope: Scope) -> None:
        self.name = definition.name
        self.arguments = tuple(definition.parameters)
        self._definition = definition
        self._scope = scope

    def __call__(self, /, *args: Value, **kwargs: Value) -> Value:
        _, parameters, body, names_read = self._definition
        scope = self._scope.inner()
        undefined = scope.environment.undefined
        scope.names.update(zip(parameters, args, strict=False))
        for name, default in list(parameters.items())[len(args) :]:
            if name in kwargs:
                scope.names[name] = kwargs.pop(name)
            else:
                scope.names[name] = default(scope) if default else undefined(f"parameter {name!r} was not provided")
        if "caller" in names_read:
            scope.names.setdefault("caller", kwargs.pop("caller", undefined("No caller defined")))
        if "kwargs" in names_read:
            scope.names["kwargs"] = kwargs
        elif kwargs:
            raise TypeError(f"macro {self.name!r} takes no keyword argument {next(iter(kwargs))!r}")
        if "varargs" in names_read:
            scope.names["varargs"] = args[len(parameters) :]
        elif len(args) > len(parameters):
            raise TypeError(f"macro {self.name!r} takes not more than {len(parameters)} argument(s)")
        return scope.capture(body)

    def __repr__(self) -> str:
        return f"<Macro {'anonymous' if self.name is None else repr(self.name)}>"
