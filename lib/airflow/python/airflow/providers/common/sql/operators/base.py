from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from airflow.exceptions import AirflowException, AirflowFailException
from airflow.providers.common.sql.hooks.sql import DbApiHook
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import BaseHook, BaseOperator
from runtwice.refusal import refuse


def database_hook(conn_id: str | None, hook_params: dict[str, Any] | None) -> PostgresHook:
    connection = BaseHook.get_connection(str(conn_id))
    if connection.conn_type != "postgres":
        refuse(f"SQL over a connection of the type {connection.conn_type!r}", "Use a `postgres` connection.")
    return PostgresHook(str(conn_id), connection=connection, **(hook_params or {}))


def parse_boolean(text: str) -> bool:
    word = text.lower()
    if word not in ("y", "yes", "t", "true", "on", "1", "n", "no", "f", "false", "off", "0"):
        raise ValueError(f"{word!r} is not a boolean-like string value")
    return word in ("y", "yes", "t", "true", "on", "1")


class BaseSQLOperator(BaseOperator):
    conn_id_field = "conn_id"
    template_fields: Sequence[str] = ("conn_id", "database", "hook_params")

    def __init__(
        self,
        *,
        conn_id: str | None = None,
        database: str | None = None,
        hook_params: dict[str, Any] | None = None,
        retry_on_failure: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.conn_id = conn_id
        self.database = database
        self.hook_params = hook_params or {}
        self.retry_on_failure = retry_on_failure

    def get_db_hook(self) -> DbApiHook:
        hook = database_hook(getattr(self, self.conn_id_field), self.hook_params)
        hook.database = self.database or hook.database
        return hook

    def _raise_exception(self, exception_string: str) -> NoReturn:
        raise (AirflowException if self.retry_on_failure else AirflowFailException)(exception_string)

    def _first_row(self, sql: str, parameters: Any = None) -> Any:
        return self._checked(self.get_db_hook().get_first, sql, parameters)

    def _checked(self, fetch: Callable[[str, Any], Any], sql: str, parameters: Any = None) -> Any:
        """What a check's query gives. Getting nothing fails it."""
        self.log.info("Executing SQL check: %s", sql)
        found = fetch(sql, parameters)
        if not found:
            self._raise_exception(f"The following query returned zero rows: {sql}")
        self.log.info("Record: %s", found)
        return found
