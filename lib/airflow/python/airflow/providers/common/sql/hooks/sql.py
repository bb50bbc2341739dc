import itertools
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import cached_property
from typing import Any

from psycopg2 import extensions

from airflow.providers.common.sql.hooks.handlers import (
    fetch_all_handler,
    fetch_one_handler,
    return_single_query_results,
)
from airflow.providers.common.sql.hooks.splitting import split_statements as split
from airflow.sdk import BaseHook, Connection
from runtwice.refusal import refuse
from runtwice.refused_methods import refuses

__all__ = ["DbApiHook", "fetch_all_handler", "fetch_one_handler", "return_single_query_results"]

type Statements = str | Iterable[str]
type Description = Sequence[extensions.Column] | None


@refuses("get_df", "get_pandas_df", "get_df_by_chunks", "get_pandas_df_by_chunks", advice="Use get_records.")
@refuses("get_sqlalchemy_engine", "get_table_schema", advice="SQLAlchemy is not installed. Use get_conn or run.")
class DbApiHook(BaseHook):
    """Every call here opens a connection of its own, and closes it."""

    conn_name_attr: str
    default_conn_name = "default_conn_id"
    placeholder = "%s"

    def __init__(self, *args: str, schema: str | None = None, log_sql: bool = True, **kwargs: Any) -> None:
        super().__init__()
        # As in Airflow, a misnamed argument such as `conn_id` is ignored, and the default connection is used.
        conn_id = args[0] if len(args) == 1 else kwargs.get(self.conn_name_attr, self.default_conn_name)
        setattr(self, self.conn_name_attr, conn_id)
        self.log_sql = log_sql
        self._escape_column_names: bool | None = kwargs.get("escape_column_names")
        self.descriptions: list[Description] = []
        if kwargs.get("connection"):
            self.connection = kwargs["connection"]

    def get_conn_id(self) -> str:
        return getattr(self, self.conn_name_attr)

    @cached_property
    def connection(self) -> Connection:
        return self.get_connection(self.get_conn_id())

    @property
    def escape_column_names(self) -> bool:
        own = self._escape_column_names
        return self.connection.extra_dejson.get("escape_column_names", False) if own is None else own

    @property
    def last_description(self) -> Description:
        return self.descriptions[-1] if self.descriptions else None

    def get_conn(self) -> extensions.connection:
        refuse(f"A database other than PostgreSQL ({type(self).__name__})", "Use PostgresHook.")

    def get_cursor(self) -> extensions.cursor:
        return self.get_conn().cursor()

    def get_uri(self) -> str:
        return self.connection.get_uri()

    def set_autocommit(self, conn: extensions.connection, autocommit: bool) -> None:
        conn.autocommit = autocommit

    def get_autocommit(self, conn: extensions.connection) -> bool:
        return conn.autocommit

    def get_records(self, sql: Statements, parameters: Any = None) -> Any:
        return self.run(sql, parameters=parameters, handler=fetch_all_handler)

    def get_first(self, sql: Statements, parameters: Any = None) -> Any:
        return self.run(sql, parameters=parameters, handler=fetch_one_handler)

    @staticmethod
    def strip_sql_string(sql: str) -> str:
        return sql.strip().rstrip(";")

    @staticmethod
    def split_sql_string(sql: str, strip_semicolon: bool = False) -> list[str]:
        return [statement.removesuffix(";") if strip_semicolon else statement for statement in split(sql)]

    def run(
        self,
        sql: Statements,
        autocommit: bool = False,
        parameters: Any = None,
        handler: Callable[[extensions.cursor], Any] | None = None,
        split_statements: bool = False,
        return_last: bool = True,
    ) -> Any:
        statements = sql
        if isinstance(sql, str):
            statements = split(sql) if split_statements else [sql] if sql.strip() else []
        if not statements:
            raise ValueError("List of SQL statements is empty")
        results: list[Any] = []
        self.descriptions = []
        with closing(self.get_conn()) as conn, conn.cursor() as cursor:
            conn.autocommit = autocommit
            for statement in statements:
                self._execute(cursor, statement, parameters)
                if handler:
                    results.append(handler(cursor))
                    self.descriptions.append(cursor.description)
            conn.commit()
            self.get_db_log_messages(conn)
        if handler and return_single_query_results(sql, return_last, bool(split_statements)):
            del self.descriptions[:-1]
            return results[-1]
        return results if handler else None

    def _execute(self, cursor: extensions.cursor, statement: str, parameters: Any) -> None:
        if self.log_sql:
            self.log.info("Running statement: %s, parameters: %s", statement, parameters)
        cursor.execute(statement, parameters or None)
        if cursor.rowcount >= 0:
            self.log.info("Rows affected: %s", cursor.rowcount)

    def insert_rows(
        self,
        table: str,
        rows: Iterable[Iterable[Any]],
        target_fields: Iterable[str] | None = None,
        commit_every: int = 1000,
        replace: bool = False,
        *,
        autocommit: bool = False,
        **kwargs: Any,
    ) -> None:
        fields, loaded = list(target_fields or ()), 0
        chunks = itertools.batched(rows, commit_every, strict=False) if commit_every else ()
        with closing(self.get_conn()) as conn, conn.cursor() as cursor:
            conn.autocommit = autocommit
            for chunk in chunks:
                values = [tuple(row) for row in chunk]
                cursor.executemany(self._generate_insert_sql(table, values[0], fields, replace, **kwargs), values)
                conn.commit()
                loaded += len(values)
                self.log.info("Loaded %s rows into %s so far", loaded, table)
        self.log.info("Done loading. Loaded a total of %s rows into %s", loaded, table)

    def _generate_insert_sql(
        self, table: str, values: Sequence[Any], target_fields: Sequence[str], replace: bool, **kwargs: Any
    ) -> str:
        columns = f" ({', '.join(map(self.escape_column, target_fields))})" if target_fields else ""
        return f"INSERT INTO {table}{columns} VALUES ({','.join(['%s'] * len(values))})"

    def escape_column(self, name: str) -> str:
        return name

    def get_db_log_messages(self, conn: extensions.connection) -> None:
        """Called after each run, for hooks that log the server's notices."""

    def test_connection(self) -> tuple[bool, str]:
        try:
            self.get_first("select 1")
        except Exception as error:
            return False, str(error)
        return True, "Connection successfully tested"
