import ast
from collections.abc import Callable, Sequence
from typing import Any

from airflow.exceptions import AirflowException
from airflow.providers.common.sql.hooks.handlers import fetch_all_handler, return_single_query_results
from airflow.providers.common.sql.operators.base import BaseSQLOperator, parse_boolean
from airflow.providers.common.sql.operators.insert_rows import SQLInsertRowsOperator
from airflow.providers.common.sql.operators.query_checks import (
    SQLCheckOperator,
    SQLIntervalCheckOperator,
    SQLThresholdCheckOperator,
    SQLValueCheckOperator,
)
from airflow.providers.common.sql.operators.table_checks import SQLColumnCheckOperator, SQLTableCheckOperator
from airflow.providers.standard.utils.skipmixin import SkipMixin
from airflow.sdk import Context

__all__ = [
    "BaseSQLOperator",
    "BranchSQLOperator",
    "SQLCheckOperator",
    "SQLColumnCheckOperator",
    "SQLExecuteQueryOperator",
    "SQLInsertRowsOperator",
    "SQLIntervalCheckOperator",
    "SQLTableCheckOperator",
    "SQLThresholdCheckOperator",
    "SQLValueCheckOperator",
]


class SQLExecuteQueryOperator(BaseSQLOperator):
    template_fields: Sequence[str] = ("sql", "parameters", *BaseSQLOperator.template_fields)
    template_ext: Sequence[str] = (".sql", ".json")

    def __init__(
        self,
        *,
        sql: str | list[str],
        autocommit: bool = False,
        parameters: Any = None,
        handler: Callable[[Any], Any] | None = fetch_all_handler,
        output_processor: Callable[[list[Any], list[Any]], list[Any]] | None = None,
        split_statements: bool | None = None,
        return_last: bool = True,
        show_return_value_in_logs: bool = False,
        requires_result_fetch: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.sql = sql
        self.autocommit = autocommit
        self.parameters = parameters
        self.handler = handler
        self.output_processor = output_processor
        self.split_statements = split_statements
        self.return_last = return_last
        self.show_return_value_in_logs = show_return_value_in_logs
        self.requires_result_fetch = requires_result_fetch

    def prepare_template(self) -> None:
        """`parameters` may have been read from a .json file."""
        if isinstance(self.parameters, str):
            self.parameters = ast.literal_eval(self.parameters)

    def execute(self, context: Context) -> Any:
        self.log.info("Executing: %s", self.sql)
        hook = self.get_db_hook()
        handler = self.handler if self.do_xcom_push or self.requires_result_fetch else None
        split = bool(self.split_statements)
        output = hook.run(self.sql, self.autocommit, self.parameters, handler, split, self.return_last)
        if not self.do_xcom_push:
            return None
        single = return_single_query_results(self.sql, self.return_last, self.split_statements)
        results = [output] if single else output
        if self.show_return_value_in_logs:
            self.log.info("Operator output is: %s", results)
        if self.output_processor:
            results = self.output_processor(results, hook.descriptions)
        return results[-1] if single else results


class BranchSQLOperator(BaseSQLOperator, SkipMixin):
    template_fields: Sequence[str] = ("sql", *BaseSQLOperator.template_fields)
    template_ext: Sequence[str] = (".sql",)

    def __init__(
        self,
        *,
        sql: str,
        follow_task_ids_if_true: list[str],
        follow_task_ids_if_false: list[str],
        conn_id: str = "default_conn_id",
        parameters: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(conn_id=conn_id, **kwargs)
        self.sql = sql
        self.parameters = parameters
        self.follow_task_ids_if_true = follow_task_ids_if_true
        self.follow_task_ids_if_false = follow_task_ids_if_false

    def execute(self, context: Context) -> None:
        row = self.get_db_hook().get_first(self.sql, self.parameters)
        if row is None:
            raise AirflowException("No rows returned from sql query. Operator expected True or False return value.")
        self.log.info("Query returns %s, type '%s'", row[0], type(row[0]))
        followed = self.follow_task_ids_if_true if _truth(row[0]) else self.follow_task_ids_if_false
        self.skip_all_except(context["ti"], followed)


def _truth(value: object) -> bool:
    unexpected = AirflowException(f"Unexpected query return result '{value}' type '{type(value)}'")
    if not isinstance(value, int | str):
        raise unexpected
    try:
        return parse_boolean(value) if isinstance(value, str) else bool(value)
    except ValueError:
        raise unexpected from None
