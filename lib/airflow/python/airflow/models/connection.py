from typing import Any

from airflow.sdk.definitions import connection


class Connection(connection.Connection):
    """Airflow 2's spelling, which also takes all its parts as one `uri`."""

    def __init__(self, conn_id: str = "", *args: Any, uri: str | None = None, **parts: Any) -> None:
        super().__init__(conn_id, *args, **parts)
        if uri:
            vars(self).update(vars(connection.from_uri(conn_id, uri)))
