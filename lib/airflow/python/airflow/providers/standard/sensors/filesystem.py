import functools
import os
from typing import Any

from airflow.providers.standard.hooks.filesystem import FSHook
from airflow.providers.standard.triggers.file import FileTrigger, any_file
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk.bases.sensor import BaseSensorOperator
from airflow.sdk.definitions.context import Context


class FileSensor(BaseSensorOperator):
    template_fields = ("filepath",)

    def __init__(
        self,
        *,
        filepath: str,
        fs_conn_id: str = "fs_default",
        recursive: bool = False,
        deferrable: bool | None = None,
        start_from_trigger: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.filepath, self.fs_conn_id, self.recursive = filepath, fs_conn_id, recursive
        self.deferrable = default_deferrable(deferrable)
        self.start_from_trigger = start_from_trigger

    @functools.cached_property
    def path(self) -> str:
        return os.path.join(FSHook(self.fs_conn_id).get_path(), self.filepath)

    def poke(self, context: Context) -> bool:
        self.log.info("Poking for file %s", self.path)
        return any_file(self.path, recursive=self.recursive)

    def execute(self, context: Context) -> None:
        if not self.deferrable:
            super().execute(context)
        elif not self.poke(context):
            trigger = FileTrigger(self.path, self.recursive, self.poke_interval)
            self.defer(trigger=trigger, method_name="execute_complete", timeout=self.timeout)

    def execute_complete(self, context: Context, event: object = None) -> None:
        self.log.info("Found %s", self.filepath)
