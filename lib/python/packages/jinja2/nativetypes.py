"""Templates that give Python values rather than text."""

import ast
from collections.abc import Iterable

from jinja2.environment import Environment, Template
from jinja2.runtime import Value


def native_concat(values: Iterable[Value]) -> Value:
    parts = list(values)
    if not parts:
        return None
    if len(parts) == 1 and not isinstance(parts[0], str):
        return parts[0]
    text = "".join(map(str, parts))
    try:
        # Parsing first keeps text with leading spaces as text, which `literal_eval` alone would strip.
        return ast.literal_eval(ast.parse(text, mode="eval"))
    except (ValueError, SyntaxError, MemoryError):
        return text


class NativeEnvironment(Environment):
    def printable(self, value: Value) -> Value:
        return self.finalize(value) if self.finalize else value

    def concat(self, output: list[Value]) -> Value:
        return native_concat(output)


class NativeTemplate(Template):
    environment_class = NativeEnvironment
