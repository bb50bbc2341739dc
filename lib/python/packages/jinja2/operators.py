"""What each operator does. Each function joins expressions into a larger one."""

import operator
from collections.abc import Callable

from jinja2.exceptions import TemplateRuntimeError
from jinja2.runtime import Undefined, Value
from jinja2.scope import Expression, Scope

type Operation = Callable[[Value, Value], Value]

# From the loosest binding to the tightest. Unlike Python's, `**` groups to the left.
ARITHMETIC: list[dict[str, Operation]] = [
    {"+": operator.add, "-": operator.sub},
    {"~": lambda left, right: str(left) + str(right)},
    {"*": operator.mul, "/": operator.truediv, "//": operator.floordiv, "%": operator.mod},
    {"**": operator.pow},
]
COMPARISONS: dict[str, Operation] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, collection: item in collection,
    "not in": lambda item, collection: item not in collection,
}


def constant(value: Value) -> Expression:
    return lambda _scope: value


def unary(operation: Callable[[Value], Value], operand: Expression) -> Expression:
    return lambda scope: operation(operand(scope))


def binary(operation: Operation, left: Expression, right: Expression) -> Expression:
    return lambda scope: operation(left(scope), right(scope))


def either(left: Expression, right: Expression) -> Expression:
    return lambda scope: left(scope) or right(scope)


def both(left: Expression, right: Expression) -> Expression:
    return lambda scope: left(scope) and right(scope)


def chained(first: Expression, rest: list[tuple[Operation, Expression]]) -> Expression:
    def compare(scope: Scope) -> Value:
        left, result = first(scope), True
        for operation, operand in rest:
            if not result:
                break
            right = operand(scope)
            left, result = right, operation(left, right)
        return result

    return compare


def conditional(test: Expression, then: Expression, otherwise: Expression | None, line: int) -> Expression:
    hint = f"the inline if-expression on line {line} evaluated to false and no else section was defined."
    fallback = otherwise or constant(Undefined(hint))
    return lambda scope: then(scope) if test(scope) else fallback(scope)


def attribute(owner: Expression, name: str) -> Expression:
    return lambda scope: scope.environment.getattr(owner(scope), name)


def item(owner: Expression, key: Expression) -> Expression:
    return lambda scope: scope.environment.getitem(owner(scope), key(scope))


def collection(build: Callable[[list[Value]], Value], parts: list[Expression]) -> Expression:
    return lambda scope: build([part(scope) for part in parts])


class Arguments:
    def __init__(self) -> None:
        self.positional: list[Expression] = []
        self.named: dict[str, Expression] = {}
        self.star: Expression | None = None
        self.double_star: Expression | None = None

    def evaluate(self, scope: Scope) -> tuple[list[Value], dict[str, Value]]:
        args = [argument(scope) for argument in self.positional]
        kwargs = {name: argument(scope) for name, argument in self.named.items()}
        if self.star:
            args.extend(self.star(scope))
        if self.double_star:
            kwargs = dict(**kwargs, **self.double_star(scope))
        return args, kwargs


class Call:
    """A class, so that `{% call %}` can add its `caller` argument."""

    def __init__(self, function: Expression, arguments: Arguments) -> None:
        self.function = function
        self.arguments = arguments

    def __call__(self, scope: Scope) -> Value:
        function = self.function(scope)
        args, kwargs = self.arguments.evaluate(scope)
        return scope.call(function, *args, **kwargs)


def applied(kind: str, name: str, subject: Expression, arguments: Arguments) -> Expression:
    def apply(scope: Scope) -> Value:
        if name not in scope.environment.named(kind):
            raise TemplateRuntimeError(f"No {kind} named {name!r} found.")
        value = subject(scope)
        args, kwargs = arguments.evaluate(scope)
        return scope.apply(kind, name, value, *args, **kwargs)

    return apply
