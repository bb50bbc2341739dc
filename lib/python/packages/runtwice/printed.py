"""All that a script prints. The log shows only its beginning, and a check must compare the whole."""

import io
import sys
from typing import Any, TextIO

from runtwice.refusal import Unsupported

_MAX_WRITES = 1_000_000
_MAX_CHARACTERS = 20_000_000


class _Copying(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._characters = 0
        self.texts: list[str] = []

    @property
    def buffer(self) -> Any:
        return self._stream.buffer

    def writable(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None:
        """Scripts ask for UTF-8 or for no buffering, and have both already."""

    def write(self, text: str) -> int:
        count = self._stream.write(text)
        self._characters += len(text)
        if len(self.texts) >= _MAX_WRITES or self._characters > _MAX_CHARACTERS:
            raise Unsupported("This code was stopped because it printed too much. Is there an endless loop?")
        self.texts.append(text)
        return count


def keep() -> list[str]:
    """The list grows with each write to the standard output."""
    sys.stdout, sys.stderr = streams = _Copying(sys.stdout), _Copying(sys.stderr)
    sys.__dict__.update(__stdout__=sys.stdout, __stderr__=sys.stderr)
    return streams[0].texts
