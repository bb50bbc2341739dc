"""The tags that join templates: include, import, extends and block."""

from jinja2.exceptions import TemplateNotFound
from jinja2.parser import Parser, Tag
from jinja2.runtime import Value
from jinja2.scope import Expression, Scope, Statement

from runtwice.refusal import refuse


def _shares_context(parser: Parser, default: bool) -> bool:
    if not parser.at("with", "without"):
        return default
    shared = parser.take().value == "with"
    parser.expect("context")
    return shared


def _include(parser: Parser) -> Statement:
    name = parser.expression()
    optional = parser.accept("ignore")
    if optional:
        parser.expect("missing")
    shared = _shares_context(parser, True)

    def run(scope: Scope, output: list[Value]) -> None:
        try:
            template = scope.environment.get_or_select_template(name(scope))
        except TemplateNotFound:
            if not optional:
                raise
        else:
            template.run(scope.get_all() if shared else {}, output)

    return run


def _module(name: Expression, shared: bool) -> Expression:
    return lambda scope: scope.environment.get_template(name(scope)).make_module(scope.get_all() if shared else {})


def _import(parser: Parser) -> Statement:
    name = parser.expression()
    parser.expect("as")
    alias = parser.name()
    module = _module(name, _shares_context(parser, False))
    return lambda scope, _output: scope.names.__setitem__(alias, module(scope))


def _from(parser: Parser) -> Statement:
    name = parser.expression()
    parser.expect("import")
    aliases: dict[str, str] = {}
    while not aliases or parser.accept(","):
        exported = parser.name()
        aliases[parser.name() if parser.accept("as") else exported] = exported
    module = _module(name, _shares_context(parser, False))

    def run(scope: Scope, _output: list[Value]) -> None:
        exports = vars(module(scope))
        for alias, exported in aliases.items():
            hint = f"the template {name(scope)!r} does not export the requested name {exported!r}"
            scope.names[alias] = exports.get(exported, scope.environment.undefined(hint))

    return run


def _extends(parser: Parser) -> Statement:
    name = parser.expression()

    def run(scope: Scope, output: list[Value]) -> None:
        scope.rendering.parent = (scope.environment.get_template(name(scope)), len(output))

    return run


def _block(parser: Parser) -> Statement:
    name = parser.name()
    scoped = parser.accept("scoped")
    if name in parser.blocks:
        parser.fail(f"block {name!r} defined twice")
    parser.blocks[name], _ = parser.body("endblock")
    parser.accept(name)

    def run(scope: Scope, output: list[Value]) -> None:
        if scope.rendering.parent is not None:
            return
        while scope.outer and not scoped:
            scope = scope.outer
        output.append(_render_block(scope, scope.rendering.blocks[name]))

    return run


def _render_block(scope: Scope, versions: list[Statement]) -> Value:
    inner = scope.inner()
    if len(versions) > 1:
        inner.names["super"] = lambda: _render_block(scope, versions[1:])
    return inner.capture(versions[0])


TAGS: dict[str, Tag] = {
    "include": _include,
    "import": _import,
    "from": _from,
    "extends": _extends,
    "block": _block,
    "autoescape": lambda _parser: refuse("Jinja's `autoescape` tag", "Use the `escape` filter."),
}
