"""Handles the signals that `lib/python/watchdog.ts` sends to code that does not end."""

import signal
import time
from collections.abc import Callable

from runtwice.refusal import Unsupported


def stop(*_: object) -> None:
    raise Unsupported("This code was stopped because it ran for too long. Is there an endless loop?")


def _let_time_pass(*_: object) -> None:
    time.sleep(1)


def install(on_runaway: Callable[..., None] = stop) -> None:
    signal.signal(signal.SIGUSR1, on_runaway)
    signal.signal(signal.SIGUSR2, _let_time_pass)
