from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from airflow.exceptions import AirflowException
from airflow.providers.common.sql.operators.base import database_hook
from airflow.sdk import BaseSensorOperator, Context

_FIRST_CELL = itemgetter(0)


class SqlSensor(BaseSensorOperator):
    template_fields: Sequence[str] = ("sql", "hook_params", "parameters")
    template_ext: Sequence[str] = (".hql", ".sql")

    def __init__(
        self,
        *,
        conn_id: str,
        sql: str,
        parameters: Any = None,
        success: Callable[[Any], bool] | None = None,
        failure: Callable[[Any], bool] | None = None,
        selector: Callable[[Any], Any] = _FIRST_CELL,
        fail_on_empty: bool = False,
        hook_params: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.conn_id = conn_id
        self.sql = sql
        self.parameters = parameters
        self.success = success
        self.failure = failure
        self.selector = selector
        self.fail_on_empty = fail_on_empty
        self.hook_params = hook_params

    def poke(self, context: Context) -> bool:
        hook = database_hook(self.conn_id, self.hook_params)
        self.log.info("Poking: %s (with parameters %s)", self.sql, self.parameters)
        row = hook.get_first(self.sql, self.parameters)
        if row is None:
            if self.fail_on_empty:
                raise AirflowException("No rows returned, raising as per fail_on_empty flag")
            return False
        value = self.selector(row)
        if self.failure is not None and self._criterion("failure")(value):
            raise AirflowException(f"Failure criteria met. self.failure({value}) returned True")
        return bool(value) if self.success is None else self._criterion("success")(value)

    def _criterion(self, name: str) -> Callable[[Any], Any]:
        criterion = getattr(self, name)
        if not callable(criterion):
            raise AirflowException(f"self.{name} is present, but not callable -> {criterion}")
        return criterion
