from typing import NoReturn

from jinja2.exceptions import TemplateSyntaxError
from jinja2.lexer import Token


def describe(token: Token) -> str:
    if token.kind in ("name", "operator"):
        return token.value
    return {"eof": "end of template", "data": "template data / text"}.get(token.kind, token.kind)


class TokenStream:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._index = 0
        self.current = tokens[0]

    def peek(self) -> Token:
        return self._tokens[min(self._index + 1, len(self._tokens) - 1)]

    def take(self) -> Token:
        token, self.current = self.current, self.peek()
        self._index += 1
        return token

    def at(self, *words: str) -> bool:
        """Whether the next token is one of these names or operators."""
        return self.current.kind in ("name", "operator") and self.current.value in words

    def accept(self, word: str) -> bool:
        found = self.at(word)
        if found:
            self.take()
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            self._unexpected(word)

    def expect_kind(self, kind: str) -> Token:
        if self.current.kind != kind:
            self._unexpected(kind)
        return self.take()

    def name(self) -> str:
        return self.expect_kind("name").value

    def fail(self, message: str) -> NoReturn:
        raise TemplateSyntaxError(message, self.current.line)

    def _unexpected(self, wanted: str) -> NoReturn:
        if self.current.kind == "eof":
            self.fail(f"unexpected end of template, expected {wanted!r}.")
        self.fail(f"expected token {wanted!r}, got {describe(self.current)!r}")
