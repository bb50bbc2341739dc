"""Jinja's expressions, by recursive descent."""

import operator
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import operators as op
from jinja2.lexer import BLOCK_END, PRINT_END
from jinja2.scope import Expression
from jinja2.token_stream import TokenStream, describe

CONSTANTS = {"true": True, "True": True, "false": False, "False": False, "none": None, "None": None}


class Use(NamedTuple):
    """A filter or test that a template names."""

    kind: str
    name: str
    line: int


class ExpressionParser(TokenStream):
    uses: list[Use]
    names_read: set[str]

    def expressions(self, conditional: bool = True, bracketed: bool = False) -> Expression:
        """One expression, or several with commas between, which make a tuple."""
        parts: list[Expression] = []
        while self.current.kind not in (PRINT_END, BLOCK_END) and not self.at(")"):
            parts.append(self.expression() if conditional else self.disjunction())
            if not self.accept(","):
                if len(parts) == 1:
                    return parts[0]
                break
        if not parts and not bracketed:
            self.fail(f"Expected an expression, got {describe(self.current)!r}")
        return op.collection(tuple, parts)

    def expression(self) -> Expression:
        line, uses = self.current.line, len(self.uses)
        value = self.disjunction()
        while self.accept("if"):
            test = self.disjunction()
            value = op.conditional(test, value, self.expression() if self.accept("else") else None, line)
            # A filter in a branch need not exist unless the branch is taken.
            del self.uses[uses:]
        return value

    def disjunction(self) -> Expression:
        left = self._conjunction()
        while self.accept("or"):
            left = op.either(left, self._conjunction())
        return left

    def _conjunction(self) -> Expression:
        left = self._negation()
        while self.accept("and"):
            left = op.both(left, self._negation())
        return left

    def _negation(self) -> Expression:
        if self.accept("not"):
            return op.unary(operator.not_, self._negation())
        first = self._arithmetic(0)
        rest: list[tuple[op.Operation, Expression]] = []
        while self.at(*op.COMPARISONS) or (self.at("not") and self.peek()[:2] == ("name", "in")):
            symbol = ("not " if self.accept("not") else "") + self.take().value
            rest.append((op.COMPARISONS[symbol], self._arithmetic(0)))
        return op.chained(first, rest) if rest else first

    def _arithmetic(self, level: int) -> Expression:
        if level == len(op.ARITHMETIC):
            return self._filtered(self._signed())
        left = self._arithmetic(level + 1)
        while self.at(*op.ARITHMETIC[level]):
            left = op.binary(op.ARITHMETIC[level][self.take().value], left, self._arithmetic(level + 1))
        return left

    def _signed(self) -> Expression:
        if self.at("-", "+"):
            return op.unary(operator.neg if self.take().value == "-" else operator.pos, self._signed())
        return self._postfixed(self._primary())

    def _primary(self) -> Expression:
        kind, value, _ = self.current
        if kind not in ("name", "string", "integer", "float") and not self.at("(", "[", "{"):
            self.fail(f"unexpected {describe(self.current)!r}")
        self.take()
        if kind == "name":
            self.names_read.add(value)
            return op.constant(CONSTANTS[value]) if value in CONSTANTS else lambda scope: scope.resolve(value)
        while kind == self.current.kind == "string":
            value += self.take().value
        if kind != "operator":
            return op.constant(value)
        if value == "[":
            return op.collection(list, [self.expression() for _ in self.listed("]")])
        if value == "{":
            return op.collection(dict, [self._pair() for _ in self.listed("}")])
        inside = self.expressions(bracketed=True)
        self.expect(")")
        return inside

    def listed(self, closer: str) -> Iterator[None]:
        """Stops at each item of a list with commas, and takes the closing bracket."""
        while not self.accept(closer):
            yield
            if not self.at(closer):
                self.expect(",")

    def _pair(self) -> Expression:
        key = self.expression()
        self.expect(":")
        return op.collection(tuple, [key, self.expression()])

    def _postfixed(self, value: Expression) -> Expression:
        while self.at(".", "[", "("):
            if self.at("("):
                value = op.Call(value, self._arguments())
            elif self.accept("["):
                value = self._subscripted(value)
            else:
                self.take()
                if self.current.kind not in ("name", "integer"):
                    self.fail("expected name or number")
                kind, key, _ = self.take()
                value = op.attribute(value, key) if kind == "name" else op.item(value, op.constant(key))
        return value

    def _subscripted(self, owner: Expression) -> Expression:
        keys = [self._subscript() for _ in self.listed("]")]
        if len(keys) != 1:
            return op.item(owner, op.collection(tuple, [key for key, _ in keys]))
        key, is_slice = keys[0]
        return op.binary(operator.getitem, owner, key) if is_slice else op.item(owner, key)

    def _subscript(self) -> tuple[Expression, bool]:
        bounds = [op.constant(None) if self.at(":") else self.expression()]
        while len(bounds) < 3 and self.accept(":"):
            bounds.append(op.constant(None) if self.at(":", "]", ",") else self.expression())
        return (bounds[0], False) if len(bounds) == 1 else (op.collection(lambda parts: slice(*parts), bounds), True)

    def _arguments(self) -> op.Arguments:
        arguments = op.Arguments()
        if not self.accept("("):
            return arguments
        for _ in self.listed(")"):
            if self.accept("*"):
                arguments.star = self.expression()
            elif self.accept("**"):
                arguments.double_star = self.expression()
            elif self.current.kind == "name" and self.peek()[:2] == ("operator", "="):
                name = self.name()
                self.take()
                arguments.named[name] = self.expression()
            elif arguments.named or arguments.star or arguments.double_star:
                self.fail("invalid syntax for function call expression")
            else:
                arguments.positional.append(self.expression())
        return arguments

    def _filtered(self, value: Expression) -> Expression:
        while self.at("|", "is", "("):
            if self.accept("|"):
                value = self.filter(value)
            else:
                value = self._test(value) if self.accept("is") else op.Call(value, self._arguments())
        return value

    def filter(self, subject: Expression) -> Expression:
        return op.applied("filter", self._used_name("filter"), subject, self._arguments())

    def _test(self, subject: Expression) -> Expression:
        negated = self.accept("not")
        name = self._used_name("test")
        bare_argument = self.current.kind in ("name", "string", "integer", "float") or self.at("[", "{")
        arguments = self._arguments()
        if bare_argument and not self.at("else", "or", "and"):
            if self.at("is"):
                self.fail("You cannot chain multiple tests with is")
            arguments.positional.append(self._postfixed(self._primary()))
        test = op.applied("test", name, subject, arguments)
        return op.unary(operator.not_, test) if negated else test

    def _used_name(self, kind: str) -> str:
        line, name = self.current.line, self.name()
        while self.accept("."):
            name += "." + self.name()
        self.uses.append(Use(kind, name, line))
        return name
