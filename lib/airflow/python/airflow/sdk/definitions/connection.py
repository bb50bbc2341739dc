from __future__ import annotations

import json
import os
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from airflow.exceptions import AirflowException, AirflowNotFoundException
from airflow.sdk.module_loading import import_string
from runtwice import host as simulation
from runtwice import logs
from runtwice.refusal import refuse

# Each type's hook, and the name of its argument for the connection's id.
_HOOKS = {
    "postgres": ("airflow.providers.postgres.hooks.postgres.PostgresHook", "postgres_conn_id"),
    "http": ("airflow.providers.http.hooks.http.HttpHook", "http_conn_id"),
    "aws": ("airflow.providers.amazon.aws.hooks.s3.S3Hook", "aws_conn_id"),
    "fs": ("airflow.providers.standard.hooks.filesystem.FSHook", "fs_conn_id"),
}


@dataclass
class Connection:
    conn_id: str
    conn_type: str | None = None
    description: str | None = None
    host: str | None = None
    schema: str | None = None
    login: str | None = None
    password: str | None = field(default=None, repr=False)
    port: int | None = None
    extra: str | None = None

    @classmethod
    def get(cls, conn_id: str) -> Connection:
        if text := os.environ.get(f"AIRFLOW_CONN_{conn_id}".upper()):
            if text.startswith(("{", "postgres")):
                refuse("This kind of connection in an environment variable", "Put it in the lab's setup.")
            return from_uri(conn_id, text)
        found = simulation.call("getConnection", connId=conn_id) if isinstance(conn_id, str) else None
        if found is None:
            raise AirflowNotFoundException(f"The conn_id `{conn_id}` isn't defined")
        logs.mask(found.get("password"))
        parts = {name: found.get(name) for name in ("host", "schema", "login", "password", "port")}
        return cls(
            conn_id, found["connType"], extra=json.dumps(found["extra"]) if found.get("extra") else None, **parts
        )

    get_connection_from_secrets = get

    @property
    def extra_dejson(self) -> dict[str, Any]:
        return json.loads(self.extra) if self.extra else {}

    def get_hook(self, *, hook_params: dict[str, Any] | None = None) -> Any:
        if self.conn_type not in _HOOKS:
            raise AirflowException(f'Unknown hook type "{self.conn_type}"')
        path, argument = _HOOKS[self.conn_type]
        return import_string(path)(**{argument: self.conn_id}, **hook_params or {})

    def get_uri(self) -> str:
        user = quote(self.login or "", safe="") + ("" if self.password is None else f":{quote(self.password, safe='')}")
        protocol, separator, server = (self.host or "").rpartition("://")
        scheme = (self.conn_type or "").replace("_", "-")
        uri = f"{scheme}://{protocol}{separator}{user and f'{user}@'}{quote(server, safe='')}"
        uri += (f":{self.port}" if self.port else "") + (f"/{quote(self.schema, safe='')}" if self.schema else "")
        if extra := self.extra_dejson:
            is_flat = all(isinstance(value, str) for value in extra.values())
            uri += ("?" if self.schema else "/?") + urlencode(extra if is_flat else {"__extra__": self.extra})
        return uri


def from_uri(conn_id: str, text: str) -> Connection:
    if text.count("://") != 1:
        refuse("A connection that is not written as one plain URI", "Put it in the lab's setup.")
    uri = urlsplit(text)
    host, schema, login, password = (
        unquote(part) if part else None for part in (uri.hostname, uri.path[1:], uri.username, uri.password)
    )
    logs.mask(password)
    kind = "postgres" if uri.scheme == "postgresql" else uri.scheme.replace("-", "_")
    extra = json.dumps(dict(parse_qsl(uri.query))) if uri.query else None
    return Connection(conn_id, kind, None, host, schema, login, password, uri.port, extra)
