import os
from collections.abc import AsyncIterator
from dataclasses import dataclass
from glob import iglob
from typing import Any

from airflow.triggers.base import BaseTrigger, TriggerEvent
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
