import os
from collections.abc import AsyncIterator
from dataclasses import dataclass
from glob import iglob
from typing import Any

from airflow.triggers.base import BaseEventTrigger, BaseTrigger, TriggerEvent
from runtwice.small_asyncio import sleep


def any_file(pattern: str, *, recursive: bool) -> bool:
    """Whether the pattern matches a file, or a folder that has one somewhere in it."""
    matches = iglob(pattern, recursive=recursive)
    return any(os.path.isfile(path) or any(files for _, _, files in os.walk(path)) for path in matches)


@dataclass
class FileTrigger(BaseTrigger):
    filepath: str
    recursive: bool = False
    poke_interval: float = 5.0

    def serialize(self) -> tuple[str, dict[str, Any]]:
        return f"{__name__}.FileTrigger", vars(self)

    async def run(self) -> AsyncIterator[TriggerEvent]:
        while not any_file(self.filepath, recursive=self.recursive):
            await sleep(self.poke_interval)
        yield TriggerEvent(True)


class FileDeleteTrigger(BaseEventTrigger):
    """Waits for a file, and deletes it, so that one arrival makes one event."""

    def __init__(self, filepath: str, poke_interval: float = 5.0, **kwargs: Any) -> None:
        super().__init__()
        self.filepath, self.poke_interval = filepath, poke_interval

    def serialize(self) -> tuple[str, dict[str, Any]]:
        return f"{__name__}.FileDeleteTrigger", {"filepath": self.filepath, "poke_interval": self.poke_interval}

    async def run(self) -> AsyncIterator[TriggerEvent]:
        while not os.path.isfile(self.filepath):
            await sleep(self.poke_interval)
        os.remove(self.filepath)
        yield TriggerEvent(True)
