import inspect
from collections.abc import Callable, Collection, Mapping
from types import FunctionType
from typing import Any


class Signature:
    """A function's parameters. Of their defaults, rely only on whether there is one, and whether it is None."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.full = inspect.signature(function)
        self.parameters = dict(self.full.parameters)
        self.takes_any_keyword = any(one.kind is one.VAR_KEYWORD for one in self.parameters.values())


_MAX_SIGNATURES = 1_000
_signatures: dict[object, Signature] = {}


def signature_of(function: Callable[..., Any]) -> Signature:
    """Slow to work out, and every try makes the file's functions anew, so it is kept by the function's code."""
    if type(function) is not FunctionType or vars(function) or function.__kwdefaults__:
        return Signature(function)
    key = (function.__code__, *[default is None for default in function.__defaults__ or ()])
    if not (found := _signatures.get(key)):
        if len(_signatures) >= _MAX_SIGNATURES:
            _signatures.clear()
        found = _signatures[key] = Signature(function)
    return found


def determine_kwargs(func: Callable[..., Any], args: Collection[Any], kwargs: Mapping[str, Any]) -> Mapping[str, Any]:
    """The part of `kwargs` (the context, usually) that the function asks for by name, or all of it for `**kwargs`."""
    signature = signature_of(func)
    parameters = signature.parameters
    for parameter in list(parameters.values())[: len(args)]:
        if parameter.name in kwargs and parameter.kind not in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD):
            raise ValueError(f"The key {parameter.name!r} in args is a part of kwargs and therefore reserved.")
    if signature.takes_any_keyword:
        return kwargs
    return {name: kwargs[name] for name in parameters if name in kwargs}


def make_kwargs_callable[R](func: Callable[..., R]) -> Callable[..., R]:
    return lambda *args, **kwargs: func(*args, **determine_kwargs(func, args, kwargs))
