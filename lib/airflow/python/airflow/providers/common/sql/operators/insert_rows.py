from collections.abc import Callable, Iterable, Sequence
from typing import Any

from airflow.exceptions import AirflowSkipException
from airflow.providers.common.sql.operators.base import BaseSQLOperator
from airflow.sdk import Context, XComArg

_COLUMNS = """SELECT attname FROM pg_attribute
WHERE attrelid = %s::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum"""


class SQLInsertRowsOperator(BaseSQLOperator):
    """`rows` is not a template field, so a task's output given there adds no edge."""

    template_fields: Sequence[str] = (
        *("table_name", "schema", "columns", "ignored_columns", "insert_args"),
        *("preoperator", "postoperator", "conn_id", "database"),
    )
    template_ext: Sequence[str] = (".sql",)

    def __init__(
        self,
        *,
        table_name: str,
        schema: str | None = None,
        columns: Iterable[str] | None = None,
        ignored_columns: Iterable[str] | None = None,
        rows: Any = None,
        rows_processor: Callable[..., Any] | None = None,
        preoperator: str | list[str] | None = None,
        postoperator: str | list[str] | None = None,
        insert_args: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.table_name, self.schema = table_name, schema
        self.columns, self.ignored_columns = list(columns or ()), set(ignored_columns or ())
        self.rows, self.rows_processor = rows, rows_processor
        self.preoperator, self.postoperator = preoperator, postoperator
        self.insert_args = insert_args or {}

    def execute(self, context: Context) -> None:
        rows = self.rows.resolve(context) if isinstance(self.rows, XComArg) else self.rows
        if not rows:
            raise AirflowSkipException("There are no rows to insert.")
        hook = self.get_db_hook()
        table = self.table_name if self.schema is None else f"{self.schema}.{self.table_name}"
        # Airflow looks the columns up before `preoperator` could create the table.
        columns = self.columns or [name for (name,) in hook.get_records(_COLUMNS, [table])]
        if self.preoperator:
            hook.run(self.preoperator)
        rows = self.rows_processor(rows, **context) if self.rows_processor else rows
        fields = [name for name in columns if name not in self.ignored_columns]
        hook.insert_rows(table, rows, fields, **self.insert_args)
        if self.postoperator:
            hook.run(self.postoperator)
