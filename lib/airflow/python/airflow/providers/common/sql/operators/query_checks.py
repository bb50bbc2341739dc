"""The checks that judge a query's first row."""

from collections.abc import Callable, Sequence
from typing import Any

from airflow.exceptions import AirflowException, AirflowFailException
from airflow.providers.common.sql.operators.base import BaseSQLOperator
from airflow.sdk import Context

_RATIOS: dict[str, Callable[[Any, Any], Any]] = {
    "max_over_min": lambda current, past: max(current, past) / min(current, past),
    "relative_diff": lambda current, past: abs(current - past) / past,
}


def _number(value: Any) -> float | None:
    try:
        return float(value)
    except (TypeError, ValueError):
        return None


class SQLCheckOperator(BaseSQLOperator):
    template_fields: Sequence[str] = ("sql", *BaseSQLOperator.template_fields)
    template_ext: Sequence[str] = (".hql", ".sql")

    def __init__(self, *, sql: str, parameters: Any = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.sql = sql
        self.parameters = parameters

    def execute(self, context: Context) -> None:
        row = self._first_row(self.sql, self.parameters)
        if not all(row.values() if isinstance(row, dict) else row):
            self._raise_exception(f"Test failed.\nQuery:\n{self.sql}\nResults:\n{row}")


class SQLValueCheckOperator(SQLCheckOperator):
    template_fields: Sequence[str] = ("pass_value", *SQLCheckOperator.template_fields)

    def __init__(self, *, pass_value: Any, tolerance: Any = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.pass_value = str(pass_value)
        self.tol = _number(tolerance)

    def execute(self, context: Context) -> None:
        row = self._first_row(self.sql, self.parameters)
        target, margin = _number(self.pass_value), self.tol or 0
        report = (
            f"Test failed.\nPass value:{self.pass_value if target is None else target}\n"
            f"Tolerance:{None if self.tol is None else format(self.tol, '.1%')}\nQuery:\n{self.sql}\nResults:\n{row}"
        )
        if target is None:
            passed = all(str(cell) == self.pass_value for cell in row)
        elif None in map(_number, row):
            raise AirflowException(f"Converting a result to float failed.\n{report}")
        else:
            passed = all(target * (1 - margin) <= float(cell) <= target * (1 + margin) for cell in row)
        if not passed:
            self._raise_exception(report)


class SQLThresholdCheckOperator(BaseSQLOperator):
    template_fields: Sequence[str] = ("min_threshold", "max_threshold", *SQLCheckOperator.template_fields)
    template_ext: Sequence[str] = (".hql", ".sql")

    def __init__(self, *, sql: str, min_threshold: Any, max_threshold: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.sql = sql
        self.min_threshold = min_threshold
        self.max_threshold = max_threshold

    def execute(self, context: Context) -> None:
        result = self._first_row(self.sql)[0]
        low, high = self._bound(self.min_threshold), self._bound(self.max_threshold)
        if not low <= result <= high:
            self._raise_exception(
                f'Threshold Check: "{self.task_id}" failed.\nSQL: {self.sql}\n'
                f"Result: {round(result, 2)} is not within thresholds {low} and {high}"
            )

    def _bound(self, threshold: Any) -> Any:
        """A number, or a query that gives one."""
        number = _number(threshold)
        return self.get_db_hook().get_first(threshold)[0] if number is None else number


class SQLIntervalCheckOperator(BaseSQLOperator):
    template_fields: Sequence[str] = ("sql1", "sql2", *BaseSQLOperator.template_fields)
    template_ext: Sequence[str] = (".hql", ".sql")

    def __init__(
        self,
        *,
        table: str,
        metrics_thresholds: dict[str, float],
        date_filter_column: str = "ds",
        days_back: int = -7,
        ratio_formula: str = "max_over_min",
        ignore_zero: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if ratio_formula not in _RATIOS:
            known = ", ".join(_RATIOS)
            raise AirflowFailException(f"Invalid diff_method: {ratio_formula}. Supported diff methods are: {known}")
        self.metrics_thresholds = dict(sorted(metrics_thresholds.items()))
        self.ratio_formula = ratio_formula
        self.ignore_zero = ignore_zero
        query = f"SELECT {', '.join(self.metrics_thresholds)} FROM {table} WHERE {date_filter_column}="
        self.sql1 = query + "'{{ ds }}'"
        self.sql2 = query + "'{{ macros.ds_add(ds, " + str(-abs(days_back)) + ") }}'"

    def execute(self, context: Context) -> None:
        before, today = self._first_row(self.sql2), self._first_row(self.sql1)
        failures: list[str] = []
        for (metric, threshold), current, past in zip(self.metrics_thresholds.items(), today, before, strict=False):
            ratio = None if 0 in (current, past) else _RATIOS[self.ratio_formula](current, past)
            if not (self.ignore_zero if ratio is None else ratio < threshold):
                failures.append(f"{metric}: {current} now and {past} before, a ratio of {ratio} against {threshold}")
        if failures:
            self._raise_exception(f"The following tests have failed:\n {'; '.join(failures)}")
