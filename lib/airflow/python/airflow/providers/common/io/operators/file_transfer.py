# Loaded on demand.
from typing import Any

from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions.context import Context
from airflow.sdk.io.path import ObjectStoragePath


class FileTransferOperator(BaseOperator):
    template_fields = ("src", "dst")

    def __init__(
        self,
        *,
        src: str | ObjectStoragePath,
        dst: str | ObjectStoragePath,
        source_conn_id: str | None = None,
        dest_conn_id: str | None = None,
        overwrite: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.src, self.dst = src, dst
        self.source_conn_id, self.dst_conn_id = source_conn_id, dest_conn_id
        self.overwrite = overwrite

    def execute(self, context: Context) -> None:
        target = _path(self.dst, self.dst_conn_id)
        if target.is_file() and not self.overwrite:
            raise ValueError(f"Destination {target} already exists")
        _path(self.src, self.source_conn_id).copy(target)


def _path(given: str | ObjectStoragePath, conn_id: str | None) -> ObjectStoragePath:
    return ObjectStoragePath(given, conn_id=conn_id) if isinstance(given, str) else given
