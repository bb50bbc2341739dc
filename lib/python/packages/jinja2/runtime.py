"""What stands in for a name, attribute or item that does not exist."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NoReturn

from jinja2.exceptions import TemplateRuntimeError, UndefinedError

# A template can do anything to any object, so what it handles has no narrower type.
type Value = Any

MISSING: Value = object()


def describe_type(obj: object) -> str:
    if obj is None:
        return "None"
    kind = type(obj)
    return f"{kind.__name__} object" if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__name__} object"


class Undefined:
    """Prints as nothing, is false and empty, and raises on any other use."""

    __slots__ = ("_undefined_exception", "_undefined_hint", "_undefined_name", "_undefined_obj")

    def __init__(
        self,
        hint: str | None = None,
        obj: object = MISSING,
        name: object = None,
        exc: type[TemplateRuntimeError] = UndefinedError,
    ) -> None:
        self._undefined_hint = hint
        self._undefined_obj = obj
        self._undefined_name = name
        self._undefined_exception = exc

    def _fail_with_undefined_error(self, *_args: object, **_kwargs: object) -> NoReturn:
        name, obj = self._undefined_name, self._undefined_obj
        if self._undefined_hint:
            message = self._undefined_hint
        elif obj is MISSING:
            message = f"{name!r} is undefined"
        elif isinstance(name, str):
            message = f"{describe_type(obj)!r} has no attribute {name!r}"
        else:
            message = f"{describe_type(obj)} has no element {name!r}"
        raise self._undefined_exception(message)

    def __getattr__(self, name: str) -> Value:
        if name.startswith("__") and name.endswith("__"):
            raise AttributeError(name)
        self._fail_with_undefined_error()

    def __getitem__(self, key: object) -> Value:
        self._fail_with_undefined_error()

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _fail_with_undefined_error
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _fail_with_undefined_error
    __mod__ = __rmod__ = __pow__ = __rpow__ = __pos__ = __neg__ = _fail_with_undefined_error
    __lt__ = __le__ = __gt__ = __ge__ = __int__ = __float__ = __call__ = _fail_with_undefined_error

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)

    def __hash__(self) -> int:
        return id(type(self))

    def __str__(self) -> str:
        return ""

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[Value]:
        return iter(())

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "Undefined"


class StrictUndefined(Undefined):
    __slots__ = ()
    __iter__ = __str__ = __len__ = __eq__ = __ne__ = Undefined._fail_with_undefined_error
    __bool__ = __hash__ = __contains__ = Undefined._fail_with_undefined_error


class ChainableUndefined(Undefined):
    __slots__ = ()

    def __getattr__(self, name: str) -> Value:
        return super().__getattr__(name) if name.startswith("__") else self

    def __getitem__(self, key: object) -> Value:
        return self


class DebugUndefined(Undefined):
    __slots__ = ()

    def __str__(self) -> str:
        if self._undefined_hint:
            inside = f"undefined value printed: {self._undefined_hint}"
        elif self._undefined_obj is MISSING:
            inside = str(self._undefined_name)
        else:
            inside = f"no such element: {describe_type(self._undefined_obj)}[{self._undefined_name!r}]"
        return "{{ " + inside + " }}"


def is_undefined(obj: object) -> bool:
    return isinstance(obj, Undefined)
