import asyncio
from collections.abc import AsyncIterator
from typing import Any

from airflow.providers.amazon.aws.hooks.key_search import KeySearch
from airflow.triggers.base import BaseTrigger, TriggerEvent


class S3KeyTrigger(BaseTrigger):
    def __init__(
        self,
        bucket_name: str | None,
        bucket_key: str | list[str],
        wildcard_match: bool = False,
        aws_conn_id: str | None = "aws_default",
        poke_interval: float = 5.0,
        should_check_fn: bool = False,
        use_regex: bool = False,
        metadata_keys: list[str] | None = None,
    ) -> None:
        super().__init__()
        self.search = KeySearch(bucket_name, bucket_key, wildcard_match, use_regex)
        self.poke_interval = poke_interval
        self.should_check_fn = should_check_fn
        self.metadata_keys = metadata_keys or ["Size", "Key"]

    def serialize(self) -> tuple[str, dict[str, Any]]:
        own = {name: getattr(self, name) for name in ("poke_interval", "should_check_fn", "metadata_keys")}
        return f"{__name__}.S3KeyTrigger", {**self.search._asdict(), **own}

    async def run(self) -> AsyncIterator[TriggerEvent]:
        try:
            while not all(found := [self.search.files(one, self.metadata_keys) for one in self.search.patterns()]):
                await asyncio.sleep(self.poke_interval)
        except Exception as error:
            yield TriggerEvent({"status": "error", "message": str(error)})
            return
        if self.should_check_fn:
            # Only the task has the function, so it is woken to judge the files, and may defer again.
            await asyncio.sleep(self.poke_interval)
            yield TriggerEvent({"status": "running", "files": [file for files in found for file in files]})
        else:
            yield TriggerEvent({"status": "success"})
