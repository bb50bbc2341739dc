from collections.abc import Callable
from typing import NamedTuple

from jinja2.assignment import Target
from jinja2.runtime import MISSING, Value
from jinja2.scope import Expression, Scope, Statement


class Break(Exception):
    pass


class Continue(Exception):
    pass


class LoopContext:
    """The `loop` variable."""

    def __init__(self, scope: Scope, items: list[Value], depth0: int, recurse: Callable[[Value], Value] | None) -> None:
        self._undefined = scope.environment.undefined
        self._items = items
        self._recurse = recurse
        self._last_seen: Value = MISSING
        self.length = len(items)
        self.depth0 = depth0
        self.depth = depth0 + 1

    def move_to(self, index0: int) -> None:
        self.index0, self.index = index0, index0 + 1
        self.revindex, self.revindex0 = self.length - index0, self.length - index0 - 1
        self.first, self.last = index0 == 0, self.index == self.length

    @property
    def previtem(self) -> Value:
        return self._undefined("there is no previous item") if self.first else self._items[self.index0 - 1]

    @property
    def nextitem(self) -> Value:
        return self._undefined("there is no next item") if self.last else self._items[self.index]

    def cycle(self, *values: Value) -> Value:
        if not values:
            raise TypeError("no items for cycling given")
        return values[self.index0 % len(values)]

    def changed(self, *values: Value) -> bool:
        before, self._last_seen = self._last_seen, values
        return before != values

    def __call__(self, items: Value) -> Value:
        if self._recurse is None:
            raise TypeError("The loop must have the 'recursive' marker to be called recursively.")
        return self._recurse(items)

    def __len__(self) -> int:
        return self.length

    def __repr__(self) -> str:
        return f"<LoopContext {self.index}/{self.length}>"


class ForLoop(NamedTuple):
    target: Target
    source: Expression
    condition: Expression | None
    recursive: bool
    body: Statement
    otherwise: Statement | None

    def __call__(self, scope: Scope, output: list[Value]) -> None:
        self._run(scope, output, self.source(scope), 0)

    def _run(self, scope: Scope, output: list[Value], source: Value, depth0: int) -> None:
        def recurse(children: Value) -> Value:
            return scope.capture(lambda _, nested: self._run(scope, nested, children, depth0 + 1))

        items = [item for item in source if self.condition is None or self.condition(self._holding(scope, item))]
        loop = LoopContext(scope, items, depth0, recurse if self.recursive else None)
        for index, item in enumerate(items):
            loop.move_to(index)
            inner = self._holding(scope, item)
            inner.names["loop"] = loop
            try:
                self.body(inner, output)
            except Continue:
                continue
            except Break:
                break
        if not items and self.otherwise:
            self.otherwise(scope.inner(), output)

    def _holding(self, scope: Scope, item: Value) -> Scope:
        inner = scope.inner()
        self.target(inner, item)
        return inner
