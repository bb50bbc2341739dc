"""Marks a filter, test or function that wants the context or the environment as its first argument."""

from collections.abc import Callable

MARK = "jinja_pass_arg"


def pass_context[F: Callable[..., object]](function: F) -> F:
    setattr(function, MARK, "context")
    return function


def pass_environment[F: Callable[..., object]](function: F) -> F:
    setattr(function, MARK, "environment")
    return function
