"""Calls to the simulation. `lib/airflow/host.ts` gives each call's argument and answer."""

import json
from collections.abc import Callable
from typing import Any

from runtwice.refusal import Unsupported


class Halt(BaseException):
    """Unwinds a process that may not go on: it has to wait, or it was killed."""


def _unconnected(name: str, argument: str) -> str:
    raise RuntimeError(f"No host is connected to answer {name}({argument})")


_send: Callable[[str, str], str] = _unconnected


def connect(send: Callable[[str, str], str]) -> None:
    global _send
    _send = send


def call(name: str, /, **argument: object) -> Any:
    """Make one call, such as `call("sqlSend", session=1, sql="SELECT 1")`. Both ways carry JSON values."""
    reply = json.loads(_send(name, json.dumps(argument)))
    if "halt" in reply:
        raise Halt
    if "refusal" in reply:
        raise Unsupported(reply["refusal"])
    return reply.get("answer")


def now() -> float:
    """The simulated clock, in epoch seconds."""
    return call("now") / 1000


def zone_offset(zone: str, instant: float) -> int | None:
    """Seconds east of UTC in an IANA zone at an instant (epoch seconds), or None if there is no such zone."""
    return call("zoneOffset", zone=zone, at=instant * 1000)
