import os
import re
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any

import psycopg2
from psycopg2 import extensions, extras

from airflow.providers.common.sql.hooks.sql import DbApiHook
from runtwice.refusal import refuse
from runtwice.refused_methods import refuses

_CURSORS = {kind.__name__.lower(): kind for kind in (extras.DictCursor, extras.RealDictCursor, extras.NamedTupleCursor)}
# Airflow quotes by SQLAlchemy's list, which lacks a few of PostgreSQL's own, such as `lateral`.
_RESERVED = """
    all analyse analyze and any array as asc asymmetric authorization between binary both case cast check collate
    column constraint create cross current_catalog current_date current_role current_schema current_time
    current_timestamp current_user default deferrable desc distinct do else end except false fetch for foreign
    freeze from full grant group having ilike in initially inner intersect into is isnull join leading left like
    limit localtime localtimestamp natural new not notnull null of off offset old on only or order outer over
    overlaps placing primary references returning right select session_user similar some symmetric table then to
    trailing true union unique user using variadic verbose when where window with"""
_PRIMARY_KEY = """SELECT attname FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY (indkey)
WHERE indisprimary AND indrelid = to_regclass(%s) ORDER BY array_position(indkey, attnum)"""


def _names(columns: str | Iterable[str]) -> list[str]:
    return [columns] if isinstance(columns, str) else list(columns)


@refuses("upsert_rows", advice="Use insert_rows with replace=True.")
class PostgresHook(DbApiHook):
    conn_name_attr = "postgres_conn_id"
    default_conn_name = "postgres_default"
    conn_type = "postgres"
    hook_name = "Postgres"
    supports_autocommit = True

    def __init__(
        self, *args: str, options: str | None = None, enable_log_db_messages: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.conn: extensions.connection | None = None
        self.database: str | None = kwargs.get("database")
        self.options = options
        self.enable_log_db_messages = enable_log_db_messages

    def get_conn(self) -> extensions.connection:
        settings = self.connection
        if self.database not in (None, settings.schema, settings.conn_id, "postgres"):
            refuse(f"A second database ({self.database!r})", "The lab has one. Leave out `database`, or use a schema.")
        extra = settings.extra_dejson
        cursor = str(extra.get("cursor") or "").lower()
        if cursor and cursor not in _CURSORS:
            raise ValueError(f"Invalid cursor passed {cursor}. Valid options are: {', '.join(_CURSORS)}")
        self.conn = psycopg2.connect(cursor_factory=_CURSORS.get(cursor), options=extra.get("options", self.options))
        return self.conn

    def copy_expert(self, sql: str, filename: str) -> None:
        self.log.info("Running copy expert: %s, filename: %s", sql, filename)
        # As in Airflow, a missing input file loads nothing and is no error.
        reads = re.search(r"\bstdin\b", sql, re.IGNORECASE) and os.path.isfile(filename)
        with open(filename, "r" if reads else "w+") as file, closing(self.get_conn()) as conn:
            conn.cursor().copy_expert(sql, file)
            conn.commit()

    def bulk_load(self, table: str, tmp_file: str) -> None:
        self.copy_expert(f"COPY {table} FROM STDIN", tmp_file)

    def bulk_dump(self, table: str, tmp_file: str) -> None:
        self.copy_expert(f"COPY {table} TO STDOUT", tmp_file)

    def get_table_primary_key(self, table: str, schema: str | None = "public") -> list[str] | None:
        name = f"{schema}.{table}" if schema and "." not in table else table
        with closing(self.get_conn()) as conn:
            cursor = conn.cursor(cursor_factory=extensions.cursor)
            cursor.execute(_PRIMARY_KEY, (name,))
            return [column for (column,) in cursor] or None

    def escape_column(self, name: str) -> str:
        needs_quotes = self.escape_column_names or name.casefold() in _RESERVED.split() or re.search(r"\W", name)
        return f'"{name}"' if needs_quotes and not re.fullmatch('".*"', name) else name

    def get_db_log_messages(self, conn: extensions.connection) -> None:
        for notice in conn.notices if self.enable_log_db_messages else ():
            self.log.info(notice)

    def _generate_insert_sql(
        self, table: str, values: Sequence[Any], target_fields: Sequence[str], replace: bool, **kwargs: Any
    ) -> str:
        insert = super()._generate_insert_sql(table, values, target_fields, replace)
        if not replace:
            return insert
        if not target_fields:
            raise ValueError("PostgreSQL ON CONFLICT upsert syntax requires column names")
        index = kwargs.get("replace_index") or self.get_table_primary_key(table, None)
        if not index:
            raise ValueError("PostgreSQL ON CONFLICT upsert syntax requires an unique index")
        keys, chosen = _names(index), kwargs.get("replace_target")
        updated = [field for field in target_fields if field not in keys] if chosen is None else _names(chosen)
        assignments = ", ".join(f"{column} = excluded.{column}" for column in map(self.escape_column, updated))
        action = f"DO UPDATE SET {assignments}" if updated else "DO NOTHING"
        return f"{insert} ON CONFLICT ({', '.join(map(self.escape_column, keys))}) {action}"
