"""The checks that are declared for a table or its columns, and run as one query."""

from collections.abc import Callable, Sequence
from typing import Any

from airflow.exceptions import AirflowException
from airflow.providers.common.sql.operators.base import BaseSQLOperator, parse_boolean
from airflow.sdk import Context

type Check = dict[str, Any]

_UNION = "\nUNION ALL\n"
_MEASURES = {
    "null_check": "SUM(CASE WHEN {0} IS NULL THEN 1 ELSE 0 END)",
    "distinct_check": "COUNT(DISTINCT({0}))",
    "unique_check": "COUNT({0}) - COUNT(DISTINCT({0}))",
    "min": "MIN({0})",
    "max": "MAX({0})",
}
# Each takes the result, and the bound as the tolerance lowers and raises it.
_BOUNDS: dict[str, Callable[[Any, Any, Any], bool]] = {
    "geq_to": lambda result, lowered, _: result >= lowered,
    "greater_than": lambda result, lowered, _: result > lowered,
    "leq_to": lambda result, _, raised: result <= raised,
    "less_than": lambda result, _, raised: result < raised,
    "equal_to": lambda result, lowered, raised: result == lowered if lowered is raised else lowered <= result <= raised,
}


class _DeclaredChecks(BaseSQLOperator):
    """As in Airflow, each verdict is kept in its check's dict, so checks that share one dict all get the last."""

    template_fields: Sequence[str] = ("table", "partition_clause", "sql", *BaseSQLOperator.template_fields)
    sql: str

    def __init__(self, *, table: str, partition_clause: str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if ";" in (partition_clause or ""):
            raise ValueError("Invalid partition_clause: semicolons (;) not allowed.")
        self.table = table
        self.partition_clause = partition_clause

    def _source(self, check: Check) -> str:
        conditions = [self.partition_clause] if self.partition_clause else []
        if "partition_clause" in check:
            conditions.append(str(check["partition_clause"]))
        return f"FROM {self.table}" + (f" WHERE {' AND '.join(conditions)}" if conditions else "")

    def _rows(self) -> list[Any]:
        return self._checked(self.get_db_hook().get_records, self.sql)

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
        self.sql = _UNION.join(
            f"SELECT '{name}', MIN({name}) FROM "
            f"(SELECT CASE WHEN {check['check_statement']} THEN 1 ELSE 0 END AS {name} {self._source(check)}) AS sq"
            for name, check in checks.items()
        )

    def execute(self, context: Context) -> None:
        rows = self._rows()
        for name, result in rows:
            self.checks[name]["success"] = parse_boolean(str(result))
        failed = {name: check for name, check in self.checks.items() if not check["success"]}
        self._conclude(rows, [f"Check: {name}, Check Values: {check}" for name, check in failed.items()])


class SQLColumnCheckOperator(_DeclaredChecks):
    def __init__(self, *, column_mapping: dict[str, dict[str, Check]], accept_none: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.column_mapping = column_mapping
        self.accept_none = accept_none
        self.sql = _UNION.join(
            _UNION.join(self._query(column, name, check) for name, check in checks.items())
            for column, checks in column_mapping.items()
        )

    def _query(self, column: str, name: str, check: Check) -> str:
        """As in Airflow, the column goes into an alias, so an expression or a quoted name is a syntax error."""
        _validate(name, check)
        alias, measure = f"{column}_{name}", _MEASURES[name].format(column)
        measured = f"SELECT {measure} AS {alias} {self._source(check)}"
        return f"SELECT '{column}', '{name}', {alias} AS result FROM ({measured}) AS sq"

    def execute(self, context: Context) -> None:
        rows = self._rows()
        for column, name, result in rows:
            check = self.column_mapping[column][name]
            check.update(result=result, success=_holds(check, 0 if result is None and self.accept_none else result))
        failures = [
            f"Column: {column}, Check: {name}, Check Values: {check}"
            for column, checks in self.column_mapping.items()
            for name, check in checks.items()
            if not check["success"]
        ]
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
