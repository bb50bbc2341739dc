from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from types import SimpleNamespace
from typing import NamedTuple, Self

from jinja2 import composition, tags
from jinja2.exceptions import TemplateAssertionError, TemplateNotFound, TemplatesNotFound
from jinja2.expression_parser import Use
from jinja2.filters import FILTERS
from jinja2.globals import GLOBALS
from jinja2.lexer import Lexer, Syntax
from jinja2.loaders import BaseLoader
from jinja2.parser import Parser
from jinja2.runtime import Undefined, Value
from jinja2.scope import Rendering, Scope, Statement
from jinja2.tests import TESTS

from runtwice.refusal import refuse, refuse_arguments

# These tune Jinja2's compiler and caches, and change no output.
_TUNING = ("cache_size", "auto_reload", "optimized", "bytecode_cache")


class Parsed(NamedTuple):
    body: Statement
    blocks: dict[str, Statement]
    uses: list[Use]


@lru_cache(maxsize=2048)
def _parse(source: str, syntax: Syntax, extensions: tuple[str, ...]) -> Parsed:
    known = tags.TAGS | composition.TAGS
    for extension in extensions:
        known |= tags.EXTENSIONS[extension]
    parser = Parser(Lexer(source, syntax).read(), known)
    return Parsed(parser.template(), parser.blocks, parser.uses)


class Environment:
    def __init__(
        self,
        *,
        loader: BaseLoader | None = None,
        undefined: type[Undefined] = Undefined,
        extensions: Iterable[str] = (),
        finalize: Callable[[Value], Value] | None = None,
        **options: Value,
    ) -> None:
        self.loader = loader
        self.undefined = undefined
        self.finalize = finalize
        self.filters = dict(FILTERS)
        self.tests = dict(TESTS)
        self.globals = dict(GLOBALS)
        self.extensions: tuple[str, ...] = ()
        for extension in extensions:
            self.add_extension(extension)
        for name, default in Syntax._field_defaults.items():
            setattr(self, name, options.pop(name, default))
        refuse_arguments("jinja2.Environment", **{name: options[name] for name in options if name not in _TUNING})

    def add_extension(self, extension: str) -> None:
        if extension not in tags.EXTENSIONS:
            refuse(f"The Jinja extension {extension}")
        self.extensions += (extension,)

    def named(self, kind: str) -> dict[str, Callable[..., Value]]:
        return self.filters if kind == "filter" else self.tests

    def compile(self, source: str) -> Parsed:
        parsed = _parse(source, Syntax._make(getattr(self, name) for name in Syntax._fields), self.extensions)
        for kind, name, line in parsed.uses:
            if name not in self.named(kind):
                raise TemplateAssertionError(f"No {kind} named {name!r}.", line)
        return parsed

    def from_string(self, source: str, globals: Mapping[str, Value] | None = None) -> Template:
        return Template.bound(self, source, None, globals)

    def get_template(self, name: str | Template, globals: Mapping[str, Value] | None = None) -> Template:
        if isinstance(name, Template):
            return name
        if self.loader is None:
            raise TypeError("no loader for this environment specified")
        return Template.bound(self, self.loader.get_source(self, name)[0], name, globals)

    def select_template(self, names: list[str]) -> Template:
        for name in names:
            try:
                return self.get_template(name)
            except TemplateNotFound:
                continue
        raise TemplatesNotFound(names, f"none of the templates given were found: {', '.join(names)}")

    def get_or_select_template(self, name: str | list[str]) -> Template:
        return self.select_template(name) if isinstance(name, list) else self.get_template(name)

    def getattr(self, obj: Value, attribute: str) -> Value:
        try:
            return self.guarded(obj, attribute, getattr(obj, attribute))
        except AttributeError:
            pass
        try:
            return obj[attribute]
        except (TypeError, LookupError, AttributeError):
            return self.undefined(obj=obj, name=attribute)

    def getitem(self, obj: Value, key: Value) -> Value:
        try:
            return obj[key]
        except (TypeError, LookupError, AttributeError):
            if isinstance(key, str) and hasattr(obj, key):
                return self.guarded(obj, key, getattr(obj, key))
            return self.undefined(obj=obj, name=key)

    def guarded(self, obj: Value, attribute: str, value: Value) -> Value:
        """What a template gets for an attribute that exists."""
        return value

    def printable(self, value: Value) -> Value:
        return str(self.finalize(value) if self.finalize else value)

    def concat(self, output: list[Value]) -> Value:
        return "".join(output)


class Template:
    environment_class: type[Environment] = Environment

    def __init__(self, source: str, **options: Value) -> None:
        self._bind(self.environment_class(**options), source, None, None)

    @classmethod
    def bound(
        cls, environment: Environment, source: str, name: str | None, globals: Mapping[str, Value] | None
    ) -> Self:
        template = cls.__new__(cls)
        template._bind(environment, source, name, globals)
        return template

    def _bind(
        self, environment: Environment, source: str, name: str | None, globals: Mapping[str, Value] | None
    ) -> None:
        self.environment = environment
        self.name = name
        self.globals = dict(globals or {})
        self._parsed = environment.compile(source)

    def render(self, /, *args: Value, **kwargs: Value) -> Value:
        return self.render_mapping(dict(*args, **kwargs))

    def render_mapping(self, context: Mapping[str, Value]) -> Value:
        """Like `render`, but reads only the names that the template uses."""
        output: list[Value] = []
        self.run(context, output)
        return self.environment.concat(output)

    def make_module(self, context: Mapping[str, Value] | None = None) -> SimpleNamespace:
        names = self.run(context or {}, []).names
        return SimpleNamespace(**{name: value for name, value in names.items() if not name.startswith("_")})

    @property
    def module(self) -> SimpleNamespace:
        return self.make_module()

    def run(self, context: Mapping[str, Value], output: list[Value]) -> Scope:
        scope = Scope(Rendering(self.environment, {**self.globals, **context} if self.globals else context))
        self._run_in(scope, output)
        return scope

    def _run_in(self, scope: Scope, output: list[Value]) -> None:
        for name, block in self._parsed.blocks.items():
            scope.rendering.blocks.setdefault(name, []).append(block)
        self._parsed.body(scope, output)
        if scope.rendering.parent is not None:
            (parent, kept), scope.rendering.parent = scope.rendering.parent, None
            del output[kept:]
            parent._run_in(scope, output)
