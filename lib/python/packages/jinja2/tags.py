"""The tags of control flow, assignment and macros. Each reads its own syntax and gives a statement."""

from jinja2.assignment import Target, parse_target
from jinja2.lexer import BLOCK_END
from jinja2.loops import Break, Continue, ForLoop
from jinja2.macros import Macro, MacroDefinition
from jinja2.operators import Call, constant
from jinja2.parser import Parser, Tag, printing
from jinja2.runtime import Value
from jinja2.scope import Expression, Scope, Statement

# No template can spell this name, so a block's text can wait under it for its filters.
_CAPTURED = " captured"


def _if(parser: Parser) -> Statement:
    uses = len(parser.uses)
    branches: list[tuple[Expression, Statement]] = []
    end = "elif"
    while end == "elif":
        test = parser.expressions(conditional=False)
        body, end = parser.body("elif", "else", "endif")
        branches.append((test, body))
    if end == "else":
        branches.append((constant(True), parser.body("endif")[0]))
    del parser.uses[uses:]

    def run(scope: Scope, output: list[Value]) -> None:
        for test, body in branches:
            if test(scope):
                body(scope, output)
                return

    return run


def _for(parser: Parser) -> Statement:
    target = parse_target(parser)
    parser.expect("in")
    source = parser.expressions(conditional=False)
    condition = parser.expression() if parser.accept("if") else None
    recursive = parser.accept("recursive")
    body, end = parser.body("endfor", "else")
    return ForLoop(target, source, condition, recursive, body, parser.body("endfor")[0] if end == "else" else None)


def _set(parser: Parser) -> Statement:
    target = parse_target(parser)
    value = parser.expressions() if parser.accept("=") else _filtered_block(parser, parser.accept("|"), "endset")
    return lambda scope, _output: target(scope, value(scope))


def _filter(parser: Parser) -> Statement:
    return printing(_filtered_block(parser, True, "endfilter"))


def _filtered_block(parser: Parser, has_filter: bool, end: str) -> Expression:
    def captured(scope: Scope) -> Value:
        return scope.names[_CAPTURED]

    filtered: Expression = captured
    while has_filter:
        filtered, has_filter = parser.filter(filtered), parser.accept("|")
    body, _ = parser.body(end)

    def evaluate(scope: Scope) -> Value:
        inner = scope.inner()
        inner.names[_CAPTURED] = inner.capture(body)
        return filtered(inner)

    return evaluate


def _with(parser: Parser) -> Statement:
    bindings: list[tuple[Target, Expression]] = []
    while parser.current.kind != BLOCK_END:
        if bindings:
            parser.expect(",")
        target = parse_target(parser)
        parser.expect("=")
        bindings.append((target, parser.expression()))
    body, _ = parser.body("endwith")

    def run(scope: Scope, output: list[Value]) -> None:
        inner = scope.inner()
        for target, value in bindings:
            target(inner, value(scope))
        body(inner, output)

    return run


def _parameters(parser: Parser) -> dict[str, Expression | None]:
    parameters: dict[str, Expression | None] = {}
    parser.expect("(")
    for _ in parser.listed(")"):
        name = parser.name()
        default = parser.expression() if parser.accept("=") else None
        if default is None and any(parameters.values()):
            parser.fail("non-default argument follows default argument")
        parameters[name] = default
    return parameters


def _macro_body(parser: Parser, end: str) -> tuple[Statement, set[str]]:
    outside, parser.names_read = parser.names_read, set()
    body, _ = parser.body(end)
    inside, parser.names_read = parser.names_read, outside
    return body, inside


def _macro(parser: Parser) -> Statement:
    name = parser.name()
    definition = MacroDefinition(name, _parameters(parser), *_macro_body(parser, "endmacro"))
    return lambda scope, _output: scope.names.__setitem__(name, Macro(definition, scope))


def _call(parser: Parser) -> Statement:
    parameters = _parameters(parser) if parser.at("(") else {}
    call = parser.expression()
    if not isinstance(call, Call):
        parser.fail("expected call")
    definition = MacroDefinition(None, parameters, *_macro_body(parser, "endcall"))
    call.arguments.named["caller"] = lambda scope: Macro(definition, scope)
    return printing(call)


def _do(parser: Parser) -> Statement:
    expression = parser.expressions()
    return lambda scope, _output: expression(scope)


def _jump(signal: type[Exception]) -> Tag:
    def run(_scope: Scope, _output: list[Value]) -> None:
        raise signal

    return lambda _parser: run


TAGS: dict[str, Tag] = {
    "if": _if,
    "for": _for,
    "set": _set,
    "with": _with,
    "filter": _filter,
    "macro": _macro,
    "call": _call,
    "print": lambda parser: printing(parser.expression()),
}

EXTENSIONS: dict[str, dict[str, Tag]] = {
    "jinja2.ext.do": {"do": _do},
    "jinja2.ext.loopcontrols": {"break": _jump(Break), "continue": _jump(Continue)},
}
