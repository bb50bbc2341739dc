"""`@task` with its variants, `@setup` and `@teardown`."""

import functools
import importlib
from collections.abc import Callable
from typing import Any

from airflow.exceptions import AirflowException, AirflowSkipException
from airflow.providers.standard.decorators.bash import bash_task
from airflow.providers.standard.decorators.operators import (
    BranchDecoratedOperator,
    DecoratedSensorOperator,
    PythonDecoratedOperator,
    ShortCircuitDecoratedOperator,
)
from airflow.sdk.bases.decorator import TaskDecorator, task_decorator_factory
from airflow.sdk.definitions.context import Context
from airflow.sdk.definitions.decorators.task_group import TaskGroupFactory
from runtwice.refusal import refuse

type Condition = Callable[[Context], bool | tuple[bool, str | None]]

_ISOLATED = ("virtualenv", "external_python", "branch_virtualenv", "branch_external_python")
_UNSUPPORTED = (
    "docker",
    "kubernetes",
    "pyspark",
    "sql",
    "stub",
)


def _variant(operator_class: type) -> Any:
    return staticmethod(functools.partial(task_decorator_factory, decorated_operator_class=operator_class))


def _conditional(
    condition: Condition, skip_message: str | None = None, *, skip_when: bool
) -> Callable[..., TaskDecorator]:
    def decorate(decorated: object) -> TaskDecorator:
        if not isinstance(decorated, TaskDecorator):
            raise TypeError("run_if and skip_if can only be used with a task. Put @task below them.")
        earlier = decorated.kwargs.get("pre_execute")

        def check(context: Context) -> None:
            if earlier:
                earlier(context)
            answer = condition(context)
            holds, message = answer if isinstance(answer, tuple) else (answer, None)
            if bool(holds) is skip_when:
                raise AirflowSkipException(message or skip_message or "Task was skipped due to condition.")

        return decorated.override(pre_execute=check)

    return decorate


class TaskDecoratorCollection:
    python = __call__ = _variant(PythonDecoratedOperator)
    branch = _variant(BranchDecoratedOperator)
    short_circuit = _variant(ShortCircuitDecoratedOperator)
    sensor = _variant(DecoratedSensorOperator)
    bash = staticmethod(bash_task)
    run_if = staticmethod(functools.partial(_conditional, skip_when=False))
    skip_if = staticmethod(functools.partial(_conditional, skip_when=True))

    def __getattr__(self, name: str) -> Any:
        if name in _ISOLATED:
            return getattr(importlib.import_module("airflow.providers.standard.decorators.isolated"), f"{name}_task")
        if name in _UNSUPPORTED:
            refuse(f"@task.{name}")
        raise AttributeError(f"task decorator {name!r} not found")


task = TaskDecoratorCollection()


def _as_task(function: Callable[..., Any]) -> TaskDecorator:
    if isinstance(function, TaskGroupFactory):
        raise AirflowException("Task groups cannot be marked as setup or teardown.")
    return function if isinstance(function, TaskDecorator) else task.python(function)


def setup(func: Callable[..., Any]) -> TaskDecorator:
    decorated = _as_task(func)
    decorated.is_setup = True
    return decorated


def teardown(_func: Callable[..., Any] | None = None, *, on_failure_fail_dagrun: bool = False) -> Any:
    def decorate(function: Callable[..., Any]) -> TaskDecorator:
        decorated = _as_task(function).override(on_failure_fail_dagrun=on_failure_fail_dagrun)
        decorated.is_teardown = True
        return decorated

    return decorate(_func) if _func else decorate
