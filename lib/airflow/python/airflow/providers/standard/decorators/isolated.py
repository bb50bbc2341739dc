# Loaded on demand.
"""The variants of `@task` that run their function in another Python."""

import functools
from typing import Any

from airflow.providers.standard.operators.isolated import (
    BranchExternalPythonOperator,
    BranchPythonVirtualenvOperator,
    ExternalPythonOperator,
    PythonVirtualenvOperator,
)
from airflow.sdk.bases.decorator import DecoratedOperator, task_decorator_factory


class _PythonVirtualenvDecoratedOperator(DecoratedOperator, PythonVirtualenvOperator):
    custom_operator_name = "@task.virtualenv"


class _PythonExternalDecoratedOperator(DecoratedOperator, ExternalPythonOperator):
    custom_operator_name = "@task.external_python"


class _BranchPythonVirtualenvDecoratedOperator(DecoratedOperator, BranchPythonVirtualenvOperator):
    custom_operator_name = "@task.branch_virtualenv"


class _BranchExternalPythonDecoratedOperator(DecoratedOperator, BranchExternalPythonOperator):
    custom_operator_name = "@task.branch_external_python"


virtualenv_task = functools.partial(task_decorator_factory, decorated_operator_class=_PythonVirtualenvDecoratedOperator)
branch_virtualenv_task = functools.partial(
    task_decorator_factory, decorated_operator_class=_BranchPythonVirtualenvDecoratedOperator
)
branch_external_python_task = functools.partial(
    task_decorator_factory, decorated_operator_class=_BranchExternalPythonDecoratedOperator
)


def external_python_task(python: str | None = None, python_callable: Any = None, **kwargs: Any) -> Any:
    return task_decorator_factory(
        python_callable, decorated_operator_class=_PythonExternalDecoratedOperator, python=python, **kwargs
    )
