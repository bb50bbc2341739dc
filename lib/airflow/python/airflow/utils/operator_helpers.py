import functools
import inspect
from collections.abc import Callable, Collection, Mapping
from typing import Any

_signature_of_function = functools.lru_cache(maxsize=32)(inspect.signature)


def signature_of(function: Callable[..., Any]) -> inspect.Signature:
    """Slow to work out, and needed several times for each task. Other callables may not be hashable."""
    return (_signature_of_function if inspect.isfunction(function) else inspect.signature)(function)


def determine_kwargs(func: Callable[..., Any], args: Collection[Any], kwargs: Mapping[str, Any]) -> Mapping[str, Any]:
    """The part of `kwargs` (the context, usually) that the function asks for by name, or all of it for `**kwargs`."""
    parameters = signature_of(func).parameters
    for parameter in list(parameters.values())[: len(args)]:
        if parameter.name in kwargs and parameter.kind not in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD):
            raise ValueError(f"The key {parameter.name!r} in args is a part of kwargs and therefore reserved.")
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        return kwargs
    return {name: kwargs[name] for name in parameters if name in kwargs}


def make_kwargs_callable[R](func: Callable[..., R]) -> Callable[..., R]:
    return lambda *args, **kwargs: func(*args, **determine_kwargs(func, args, kwargs))
