"""Builds queries from parts, quoting names and values."""

from __future__ import annotations

import string
from collections.abc import Iterable, Iterator
from typing import Any

from psycopg2._adaptation import literal, quote_ident


class Composable:
    def __init__(self, wrapped: Any) -> None:
        self.wrapped = wrapped

    def as_string(self, context: object = None) -> str:
        raise NotImplementedError

    def __add__(self, other: object) -> Composed:
        if not isinstance(other, Composable):
            return NotImplemented
        return Composed(part for side in (self, other) for part in (side if isinstance(side, Composed) else [side]))

    def __mul__(self, times: int) -> Composed:
        return Composed([self] * times)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.wrapped == other.wrapped

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.wrapped!r})"


class Composed(Composable):
    def __init__(self, seq: Iterable[object]) -> None:
        self.seq: list[Composable] = []
        for part in seq:
            if not isinstance(part, Composable):
                raise TypeError(f"Composed elements must be Composable, got {part!r} instead")
            self.seq.append(part)
        super().__init__(self.seq)

    def as_string(self, context: object = None) -> str:
        return "".join(part.as_string(context) for part in self.seq)

    def join(self, joiner: str | SQL) -> Composed:
        return (SQL(joiner) if isinstance(joiner, str) else joiner).join(self)

    def __iter__(self) -> Iterator[Composable]:
        return iter(self.seq)


class SQL(Composable):
    def __init__(self, string: object) -> None:
        if not isinstance(string, str):
            raise TypeError("SQL values must be strings")
        super().__init__(string)
        self.string = string

    def as_string(self, context: object = None) -> str:
        return self.string

    def format(self, /, *args: Composable, **kwargs: Composable) -> Composed:
        parts: list[Composable] = []
        unnumbered = 0
        for text, name, spec, conversion in string.Formatter().parse(self.string):
            if spec or conversion:
                raise ValueError(f"no format {'specification' if spec else 'conversion'} supported by SQL")
            if text:
                parts.append(SQL(text))
            if name:
                parts.append(args[int(name)] if name.isdigit() else kwargs[name])
            elif name is not None:
                parts.append(args[unnumbered])
                unnumbered += 1
        return Composed(parts)

    def join(self, seq: Iterable[Composable]) -> Composed:
        return Composed([piece for part in seq for piece in (self, part)][1:])


class Identifier(Composable):
    def __init__(self, *strings: object) -> None:
        if not strings:
            raise TypeError("Identifier cannot be empty")
        self.strings = tuple(name for name in strings if isinstance(name, str))
        if len(self.strings) != len(strings):
            raise TypeError("SQL identifier parts must be strings")
        super().__init__(strings)

    def as_string(self, context: object = None) -> str:
        return ".".join(map(quote_ident, self.strings))

    def __repr__(self) -> str:
        return f"Identifier({', '.join(map(repr, self.strings))})"


class Literal(Composable):
    def as_string(self, context: object = None) -> str:
        return literal(self.wrapped)


class Placeholder(Composable):
    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.name = name

    def as_string(self, context: object = None) -> str:
        return "%s" if self.name is None else f"%({self.name})s"


NULL = SQL("NULL")
DEFAULT = SQL("DEFAULT")
