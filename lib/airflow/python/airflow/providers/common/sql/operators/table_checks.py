"""The checks that are declared for a table or its columns, and run as one query."""

from collections.abc import Callable, Sequence
from typing import Any

from airflow.exceptions import AirflowException
from airflow.providers.common.sql.operators.base import BaseSQLOperator
from airflow.sdk import Context

type Check = dict[str, Any]

_MEASURES = {
    "null_check": "SUM(CASE WHEN {0} IS NULL THEN 1 ELSE 0 END)",
    "distinct_check": "COUNT(DISTINCT {0})",
    "unique_check": "COUNT({0}) - COUNT(DISTINCT {0})",
    "min": "MIN({0})",
    "max": "MAX({0})",
}
# Each takes the result, and the bound as the tolerance lowers and raises it.
_BOUNDS: dict[str, Callable[[Any, Any, Any], bool]] = {
    "geq_to": lambda result, lowered, _: result >= lowered,
    "greater_than": lambda result, lowered, _: result > lowered,
    "leq_to": lambda result, _, raised: result <= raised,
    "less_than": lambda result, _, raised: result < raised,
    "equal_to": lambda result, lowered, raised: result == lowered == raised or lowered <= result <= raised,
}


class _DeclaredChecks(BaseSQLOperator):
    template_fields: Sequence[str] = ("table", "partition_clause", "sql", *BaseSQLOperator.template_fields)

    def __init__(self, *, table: str, partition_clause: str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if ";" in (partition_clause or ""):
            raise ValueError("Invalid partition_clause: semicolons (;) not allowed.")
        self.table = table
        self.partition_clause = partition_clause

    def _source(self, check: Check) -> str:
        conditions = " AND ".join(filter(None, (self.partition_clause, check.get("partition_clause"))))
        return f"FROM {self.table}" + (f" WHERE {conditions}" if conditions else "")

    def _conclude(self, rows: list[Any], failures: list[str]) -> None:
        if failures:
            listed = "\n".join(failures)
            self._raise_exception(f"Test failed.\nResults:\n{rows}\nThe following tests have failed:\n{listed}")
        self.log.info("All tests have passed")


class SQLTableCheckOperator(_DeclaredChecks):
    def __init__(self, *, checks: dict[str, Check], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.checks = checks
        # The inner query lets a check be either about each row or about an aggregate.
        self.sql = "\nUNION ALL\n".join(
            f"SELECT '{name}', MIN({name}) FROM "
            f"(SELECT CASE WHEN {check['check_statement']} THEN 1 ELSE 0 END AS {name} {self._source(check)}) AS sq"
            for name, check in checks.items()
        )

    def execute(self, context: Context) -> None:
        rows = self._rows(self.sql)
        if any(result is None for _, result in rows):
            raise ValueError("'none' is not a boolean-like string value")
        self._conclude(rows, [f"Check: {name}, Check Values: {self.checks[name]}" for name, held in rows if not held])


class SQLColumnCheckOperator(_DeclaredChecks):
    def __init__(self, *, column_mapping: dict[str, dict[str, Check]], accept_none: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.column_mapping = column_mapping
        self.accept_none = accept_none
        queries: list[str] = []
        for column, checks in column_mapping.items():
            for name, check in checks.items():
                _validate(name, check)
                queries.append(f"SELECT '{column}', '{name}', {_MEASURES[name].format(column)} {self._source(check)}")
        self.sql = "\nUNION ALL\n".join(queries)

    def execute(self, context: Context) -> None:
        rows, failures = self._rows(self.sql), list[str]()
        for column, name, result in rows:
            check = self.column_mapping[column][name]
            if not _holds(check, 0 if result is None and self.accept_none else result):
                failures.append(f"Column: {column}, Check: {name}, Check Values: {check}, Result: {result}")
        self._conclude(rows, failures)


def _holds(check: Check, result: Any) -> bool:
    def widened(bound: Any) -> tuple[Any, Any]:
        tolerance = check.get("tolerance")
        return (bound, bound) if tolerance is None else (bound * (1 - tolerance), bound * (1 + tolerance))

    return all(within(result, *widened(check[kind])) for kind, within in _BOUNDS.items() if kind in check)


def _validate(name: str, check: Check) -> None:
    if name not in _MEASURES:
        raise AirflowException(f"Invalid column check: {name}.")
    lower = [kind for kind in ("greater_than", "geq_to") if kind in check]
    upper = [kind for kind in ("less_than", "leq_to") if kind in check]
    if bool(lower or upper) == ("equal_to" in check):
        raise ValueError("A check takes either equal_to, or bounds from greater_than, geq_to, less_than and leq_to.")
    for side in (lower, upper):
        if len(side) > 1:
            raise ValueError(f"Only supply one of {' or '.join(side)}.")
    if lower and upper:
        low, high = check[lower[0]], check[upper[0]]
        if low > high or (low == high and (lower, upper) != (["geq_to"], ["leq_to"])):
            raise ValueError(f"No value can meet both {lower[0]} and {upper[0]}.")
