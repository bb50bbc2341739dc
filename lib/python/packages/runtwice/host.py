"""Calls to the simulation. `lib/python/host.ts` gives each call's argument and answer."""

import json
import time
from collections.abc import Callable
from posix import read, write
from typing import Any

from runtwice import process
from runtwice.refusal import Unsupported

_CHANNEL = 3
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().raw_decode

interruptions: dict[str, Callable[[], BaseException]] = {}
"""The exception to raise from a call that waited, by the kind of wake that ended it."""


class Halt(BaseException):
    """Unwinds a process that may not go on: it has to wait, or it was killed."""

    resume: Callable[[], Any] | None = None
    """Carries on from the wait, for a loop that can do so without being replayed."""


def receive() -> dict[str, Any]:
    message = read(_CHANNEL, 480)
    if message == b"{}\n":
        return {}
    while not message.endswith(b"\n"):
        message += read(_CHANNEL, 8 * len(message))
    return _decode(message.decode())[0]


def call(name: str, /, **argument: object) -> Any:
    """Make one call, such as `call("sqlSend", session=1, sql="SELECT 1")`. Both ways carry JSON values."""
    # Half of a surrogate pair has no UTF-8. Its backslash escape is also its JSON.
    write(_CHANNEL, f"{name} {_encode(argument)}".encode(errors="backslashreplace"))
    reply = receive()
    if "halt" in reply:
        raise Halt
    if "refusal" in reply:
        raise Unsupported(reply["refusal"])
    if "invalid" in reply:
        raise TypeError(f"Invalid value: {reply['invalid']}")
    if "wake" in reply and reply["wake"] in interruptions:
        raise interruptions[reply["wake"]]()
    return reply.get("answer")


def now() -> float:
    """The simulated clock, in epoch seconds."""
    return time.time()


def process_id() -> int:
    """Differs for each execution of a process, so that a late `__del__` can tell that its process is gone."""
    return process.current.id
