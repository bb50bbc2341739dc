"""Stands in for `asyncio`: one coroutine at a time, on the simulated clock. That is all that a trigger needs."""

import builtins
import time
import types
from collections.abc import Awaitable, Callable, Generator
from typing import Any

from runtwice.refusal import refuse

TimeoutError = builtins.TimeoutError


class CancelledError(BaseException):
    pass


@types.coroutine
def sleep[T](delay: float, result: T = None) -> Generator[float, None, T]:
    """Hands the delay to whatever drives the coroutine."""
    yield max(delay, 0)
    return result


async def to_thread[T](function: Callable[..., T], /, *args: object, **kwargs: object) -> T:
    return function(*args, **kwargs)


def run(main: Awaitable[Any]) -> Any:
    steps = main.__await__()
    try:
        while True:
            time.sleep(next(steps))
    except StopIteration as end:
        return end.value


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    refuse(f"asyncio.{name}", "Only `sleep`, `run` and `to_thread` are.")
