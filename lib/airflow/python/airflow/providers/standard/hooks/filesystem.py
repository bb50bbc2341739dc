from typing import Any

from airflow.sdk.bases.hook import BaseHook


class FSHook(BaseHook):
    """A folder, named by `path` in a connection's extras."""

    def __init__(self, fs_conn_id: str = "fs_default", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.basepath: str = self.get_connection(fs_conn_id).extra_dejson.get("path", "")

    def get_path(self) -> str:
        return self.basepath
