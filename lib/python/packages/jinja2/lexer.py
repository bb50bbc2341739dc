"""Cuts a template into text and the tokens inside its tags, applying whitespace control."""

from __future__ import annotations

import ast
import re
from typing import NamedTuple

from jinja2.exceptions import TemplateSyntaxError
from jinja2.runtime import Value


class Syntax(NamedTuple):
    block_start_string: str = "{%"
    block_end_string: str = "%}"
    variable_start_string: str = "{{"
    variable_end_string: str = "}}"
    comment_start_string: str = "{#"
    comment_end_string: str = "#}"
    trim_blocks: bool = False
    lstrip_blocks: bool = False
    newline_sequence: str = "\n"
    keep_trailing_newline: bool = False


class Token(NamedTuple):
    """`kind` is data, name, string, integer, float, operator, eof, or a tag's start or end."""

    kind: str
    value: Value
    line: int


PRINT_START, PRINT_END = "begin of print statement", "end of print statement"
BLOCK_START, BLOCK_END = "begin of statement block", "end of statement block"

_DIGITS = r"(?:\d+_)*\d+"
_TOKEN = re.compile(
    rf"""(?P<space>\s+)
    |(?P<float>(?<!\.){_DIGITS}(?:(?:\.{_DIGITS})?[eE][+-]?{_DIGITS}|\.{_DIGITS}))
    |(?P<integer>0[bB](?:_?[01])+|0[oO](?:_?[0-7])+|0[xX](?:_?[\da-fA-F])+|[1-9](?:_?\d)*|0(?:_?0)*)
    |(?P<name>\w+)
    |(?P<string>'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")
    |(?P<operator>\*\*|//|[=!<>]=|[-+/*%~\[\](){{}}<>=.:|,;])""",
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Lexer:
    def __init__(self, source: str, syntax: Syntax) -> None:
        source = re.sub(r"\r\n?", "\n", source)
        self.source = source if syntax.keep_trailing_newline else source.removesuffix("\n")
        self.syntax = syntax
        self.position = 0
        self.line = 1
        self.tokens: list[Token] = []

    def read(self) -> list[Token]:
        syntax = self.syntax
        starts = (syntax.block_start_string, syntax.variable_start_string, syntax.comment_start_string)
        opening = re.compile(f"({'|'.join(map(re.escape, sorted(starts, key=len, reverse=True)))})([-+]?)")
        while found := opening.search(self.source, self.position):
            self._text_before(found.start(), found[2], is_block=found[1] != syntax.variable_start_string)
            self._move(found.end())
            if found[1] == syntax.comment_start_string:
                self._comment()
            elif found[1] == syntax.variable_start_string:
                self._tag(PRINT_START, PRINT_END, _ending(syntax.variable_end_string, "", plus=False))
            elif not self._raw():
                self._tag(BLOCK_START, BLOCK_END, self._block_ending(syntax.block_end_string))
        self._text_before(len(self.source), "", is_block=False)
        return [*self.tokens, Token("eof", "", self.tokens[-1].line if self.tokens else 1)]

    def _block_ending(self, end: str) -> str:
        return _ending(end, r"\n?" if self.syntax.trim_blocks else "", plus=True)

    def _move(self, position: int) -> None:
        self.line += self.source.count("\n", self.position, position)
        self.position = position

    def _text_before(self, end: int, sign: str, is_block: bool) -> None:
        text = self.source[self.position : end]
        if sign == "-":
            text = text.rstrip()
        elif is_block and not sign and self.syntax.lstrip_blocks:
            head, newline, indent = text.rpartition("\n")
            starts_line = newline or self.position == 0 or self.source[self.position - 1] == "\n"
            if starts_line and indent.isspace():
                text = head + newline
        if text:
            self.tokens.append(Token("data", text.replace("\n", self.syntax.newline_sequence), self.line))
        self._move(end)

    def _comment(self) -> None:
        end = re.compile(self._block_ending(self.syntax.comment_end_string)).search(self.source, self.position)
        if not end:
            raise TemplateSyntaxError("Missing end of comment tag", self.line)
        self._move(end.end())

    def _raw(self) -> bool:
        start, end = self.syntax.block_start_string, self.syntax.block_end_string
        opening = re.compile(rf"\s*raw\s*(?:{_ending(end, '', plus=False)})").match(self.source, self.position)
        if not opening:
            return False
        self._move(opening.end())
        pattern = rf"{re.escape(start)}([-+]?)\s*endraw\s*(?:{self._block_ending(end)})"
        closing = re.compile(pattern).search(self.source, self.position)
        if not closing:
            raise TemplateSyntaxError("Missing end of raw directive", self.line)
        self._text_before(closing.start(), closing[1], is_block=True)
        self._move(closing.end())
        return True

    def _tag(self, start_kind: str, end_kind: str, ending: str) -> None:
        self.tokens.append(Token(start_kind, "", self.line))
        end_pattern = re.compile(ending)
        open_brackets: list[str] = []
        while self.position < len(self.source):
            if not open_brackets and (end := end_pattern.match(self.source, self.position)):
                self.tokens.append(Token(end_kind, "", self.line))
                self._move(end.end())
                return
            found = _TOKEN.match(self.source, self.position)
            if not found:
                char = self.source[self.position]
                raise TemplateSyntaxError(f"unexpected char {char!r} at {self.position}", self.line)
            kind = found.lastgroup or ""
            if kind == "operator":
                self._balance(found[0], open_brackets)
            if kind != "space":
                self.tokens.append(Token(kind, self._value(kind, found[0]), self.line))
            self._move(found.end())

    def _balance(self, operator: str, open_brackets: list[str]) -> None:
        if operator in _CLOSERS:
            open_brackets.append(_CLOSERS[operator])
        elif operator in _CLOSERS.values():
            if not open_brackets:
                raise TemplateSyntaxError(f"unexpected '{operator}'", self.line)
            if (expected := open_brackets.pop()) != operator:
                raise TemplateSyntaxError(f"unexpected '{operator}', expected '{expected}'", self.line)

    def _value(self, kind: str, text: str) -> Value:
        if kind in ("integer", "float"):
            return ast.literal_eval(text)
        if kind != "string":
            return text
        try:
            return text[1:-1].encode("ascii", "backslashreplace").decode("unicode-escape")
        except UnicodeDecodeError as error:
            raise TemplateSyntaxError(error.reason, self.line) from None


def _ending(end: str, trimmed: str, plus: bool) -> str:
    end = re.escape(end)
    return (rf"\+{end}|" if plus else "") + rf"-{end}\s*|{end}{trimmed}"
