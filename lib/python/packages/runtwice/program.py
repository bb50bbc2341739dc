"""How a Python program ends, whoever started it."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from runtwice import host


@dataclass
class Ending:
    status: int
    error: BaseException | None = None
    """What nothing caught. A `SystemExit` gives only its status."""


def _to_stderr(text: str) -> None:
    print(text, file=sys.stderr)


def run(work: Callable[[], object], say: Callable[[str], None] = _to_stderr) -> Ending:
    """`say` gets the text of a `sys.exit("…")`."""
    try:
        work()
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return Ending((leaving.code or 0) % 256)
        say(str(leaving.code))
        return Ending(1)
    except host.Halt:
        raise
    except BaseException as error:
        return Ending(1, error)
    return Ending(0)
