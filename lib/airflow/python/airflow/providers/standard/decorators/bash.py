import warnings
from collections.abc import Callable
from typing import Any

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk.bases.decorator import DecoratedOperator, task_decorator_factory
from airflow.sdk.definitions.context import Context
from airflow.utils.operator_helpers import determine_kwargs


class _BashDecoratedOperator(DecoratedOperator, BashOperator):
    custom_operator_name = "@task.bash"
    template_fields = ("op_args", "op_kwargs", *BashOperator.template_fields)
    _passes_call_on = False
    python_callable: Callable[..., Any]
    op_args: Any
    op_kwargs: dict[str, Any]

    def __init__(self, **kwargs: Any) -> None:
        if kwargs.pop("multiple_outputs", None):
            warnings.warn("`multiple_outputs=True` is not supported in @task.bash tasks. Ignoring.", stacklevel=3)
        super().__init__(bash_command=None, multiple_outputs=False, **kwargs)

    def execute(self, context: Context) -> Any:
        context.update(self.op_kwargs)
        kwargs = determine_kwargs(self.python_callable, self.op_args, context)
        self.bash_command = self.python_callable(*self.op_args, **kwargs)
        if not isinstance(self.bash_command, str) or not self.bash_command.strip():
            raise TypeError("The returned value from the TaskFlow callable must be a non-empty string.")
        self._is_inline_cmd = self._is_inline_command(self.bash_command)
        self.render_template_fields(context)
        return super().execute(context)


def bash_task(python_callable: Callable[..., Any] | None = None, **kwargs: Any) -> Any:
    return task_decorator_factory(python_callable, decorated_operator_class=_BashDecoratedOperator, **kwargs)
