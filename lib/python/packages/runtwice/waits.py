"""Waiting on the simulated clock. The host says how each wait ends: see journal.ts."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from runtwice import host


def wait(**request: object) -> dict[str, Any]:
    return host.call("wait", **request)


def sleep(seconds: float, /) -> None:
    if not math.isfinite(seconds):
        raise OverflowError("sleep length is too large")
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    if seconds:
        wait(kind="sleep", seconds=float(seconds))


@dataclass
class Done[T]:
    value: T


def repeat[T](attempt: Callable[[], Done[T] | None], pause: Callable[[], object], *, paused: bool = False) -> T:
    """Attempt until there is a result, with a pause between attempts.

    A process that stops in the pause can carry on from there, so a long loop is not replayed at every turn.
    """
    while True:
        if paused:
            try:
                pause()
            except host.Halt as halt:
                halt.resume = lambda: repeat(attempt, pause, paused=True)
                raise
        paused = True
        try:
            result = attempt()
        except host.Halt as halt:
            halt.resume = None
            raise
        except BaseException:
            _mark_end()
            raise
        if result is not None:
            _mark_end()
            return result.value


def _mark_end() -> None:
    """If the code around the loop has to be replayed, all that the loop logged is before this in the journal."""
    host.call("checkpoint")
