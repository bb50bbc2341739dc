from collections.abc import Callable, Collection, Mapping
from typing import Any

from airflow.sdk.bases.sensor import BaseSensorOperator, PokeReturnValue
from airflow.sdk.definitions.context import Context
from airflow.utils.operator_helpers import determine_kwargs


class PythonSensor(BaseSensorOperator):
    template_fields = ("templates_dict", "op_args", "op_kwargs")

    def __init__(
        self,
        *,
        python_callable: Callable[..., Any],
        op_args: Collection[Any] | None = None,
        op_kwargs: Mapping[str, Any] | None = None,
        templates_dict: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.python_callable = python_callable
        self.op_args = op_args or []
        self.op_kwargs = op_kwargs or {}
        self.templates_dict = templates_dict
        self._has_kwargs = False

    def poke(self, context: Context) -> PokeReturnValue:
        if not self._has_kwargs:
            context.update(self.op_kwargs, templates_dict=self.templates_dict)
            self.op_kwargs = determine_kwargs(self.python_callable, self.op_args, context)
            self._has_kwargs = True
        self.log.info("Poking callable: %s", getattr(self.python_callable, "__name__", "function"))
        result = self.python_callable(*self.op_args, **self.op_kwargs)
        return result if isinstance(result, PokeReturnValue) else PokeReturnValue(bool(result))
