"""Reads a template's text and tags. What each tag means is in `tags` and `composition`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NoReturn

from jinja2.expression_parser import ExpressionParser
from jinja2.lexer import BLOCK_END, BLOCK_START, PRINT_END, PRINT_START, Token
from jinja2.runtime import Value
from jinja2.scope import Expression, Scope, Statement

type Tag = Callable[[Parser], Statement]


class Parser(ExpressionParser):
    def __init__(self, tokens: list[Token], tags: Mapping[str, Tag]) -> None:
        super().__init__(tokens)
        self.uses = []
        self.names_read = set()
        self.blocks: dict[str, Statement] = {}
        self._tags = tags
        self._open_tags: list[str] = []
        self._awaited: list[tuple[str, ...]] = []

    def template(self) -> Statement:
        return self._statements(())

    def body(self, *ends: str) -> tuple[Statement, str]:
        """The rest of this tag and what follows it, up to one of these tags, whose name is also given."""
        self.accept(":")
        self.expect_kind(BLOCK_END)
        self._awaited.append(ends)
        body = self._statements(ends)
        if self.current.kind == "eof":
            self._misplaced(None)
        self._awaited.pop()
        return body, self.name()

    def _statements(self, ends: tuple[str, ...]) -> Statement:
        statements: list[Statement] = []
        while self.current.kind != "eof":
            token = self.take()
            if token.kind == PRINT_START:
                statements.append(printing(self.expressions()))
                self.expect_kind(PRINT_END)
            elif token.kind != BLOCK_START:
                statements.append(_text(token.value))
            elif self.at(*ends):
                break
            else:
                statements.append(self._tag())

        def run(scope: Scope, output: list[Value]) -> None:
            for statement in statements:
                statement(scope, output)

        return run

    def _tag(self) -> Statement:
        if self.current.kind != "name":
            self.fail("tag name expected")
        if self.current.value not in self._tags:
            self._misplaced(self.current.value)
        self._open_tags.append(self.name())
        statement = self._tags[self._open_tags[-1]](self)
        self._open_tags.pop()
        self.expect_kind(BLOCK_END)
        return statement

    def _misplaced(self, name: str | None) -> NoReturn:
        message = "Unexpected end of template." if name is None else f"Encountered unknown tag {name!r}."
        if self._awaited:
            wanted = " or ".join(map(repr, self._awaited[-1]))
            if any(name in ends for ends in self._awaited):
                message += " You probably made a nesting mistake."
                message += f" Jinja is expecting this tag, but currently looking for {wanted}."
            else:
                message += f" Jinja was looking for the following tags: {wanted}."
            message += f" The innermost block that needs to be closed is {self._open_tags[-1]!r}."
        self.fail(message)


def printing(expression: Expression) -> Statement:
    return lambda scope, output: output.append(scope.environment.printable(expression(scope)))


def _text(text: str) -> Statement:
    return lambda _scope, output: output.append(text)
