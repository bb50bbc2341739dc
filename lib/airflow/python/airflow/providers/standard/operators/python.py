import importlib
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from airflow.exceptions import AirflowException
from airflow.providers.standard.operators.branch import BaseBranchOperator, Branches
from airflow.providers.standard.utils.skipmixin import SkipMixin
from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions.context import Context
from airflow.sdk.definitions.context import get_current_context as get_current_context
from airflow.sdk.execution_time.callback_runner import run_to_end
from airflow.utils.operator_helpers import determine_kwargs
from runtwice import logs

_ISOLATED = (
    "BranchExternalPythonOperator",
    "BranchPythonVirtualenvOperator",
    "ExternalPythonOperator",
    "PythonVirtualenvOperator",
)


class PythonOperator(BaseOperator):
    template_fields = ("templates_dict", "op_args", "op_kwargs")
    python_callable: Callable[..., Any]
    op_args: Collection[Any]
    op_kwargs: Mapping[str, Any]
    templates_dict: dict[str, Any] | None
    show_return_value_in_logs: bool

    def __init__(
        self,
        *,
        python_callable: Callable[..., Any],
        op_args: Collection[Any] | None = None,
        op_kwargs: Mapping[str, Any] | None = None,
        templates_dict: dict[str, Any] | None = None,
        templates_exts: Sequence[str] | None = None,
        show_return_value_in_logs: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if not callable(python_callable):
            raise AirflowException("`python_callable` param must be callable")
        # A file builds all its tasks again for each try, and this is much faster than going through `__setattr__`.
        vars(self).update(
            python_callable=python_callable,
            op_args=op_args or (),
            op_kwargs=op_kwargs or {},
            templates_dict=templates_dict,
            show_return_value_in_logs=show_return_value_in_logs,
        )
        if templates_exts:
            self.template_ext = templates_exts

    def determine_kwargs(self, context: Context) -> Mapping[str, Any]:
        return determine_kwargs(self.python_callable, self.op_args, context)

    def execute(self, context: Context) -> Any:
        if inspect.iscoroutinefunction(self.python_callable):
            raise RuntimeError("Async operators require Airflow 3.2+. Write a plain function.")
        context.update(self.op_kwargs, templates_dict=self.templates_dict)
        self.op_kwargs = self.determine_kwargs(context)
        result = self._call(context)
        logs.finish_lines()
        if self.show_return_value_in_logs:
            self.log.info("Done. Returned value was: %s", logs.brief(result))
        return result

    def _call(self, context: Context) -> Any:
        return run_to_end(self.python_callable, context, *self.op_args, **self.op_kwargs)


class BranchPythonOperator(BaseBranchOperator, PythonOperator):
    def choose_branch(self, context: Context) -> Branches:
        return PythonOperator.execute(self, context)


class ShortCircuitOperator(PythonOperator, SkipMixin):
    inherits_from_skipmixin = True

    def __init__(self, *, ignore_downstream_trigger_rules: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.ignore_downstream_trigger_rules = ignore_downstream_trigger_rules

    def execute(self, context: Context) -> Any:
        condition = super().execute(context)
        if not condition:
            tasks = self.get_flat_relatives() if self.ignore_downstream_trigger_rules is True else self.downstream_list
            self.log.info("The condition is false, so the tasks downstream are skipped.")
            self.skip(context["ti"], [task for task in tasks if not task.is_teardown])
        return condition


def __getattr__(name: str) -> type:
    if name in _ISOLATED:
        return getattr(importlib.import_module("airflow.providers.standard.operators.isolated"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
