from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from airflow.sdk.bases.decorator import check_parameter_names
from airflow.sdk.definitions._internal.expandinput import (
    DictOfListsExpandInput,
    ExpandInput,
    ListOfDictsExpandInput,
    MappedArgument,
    prevent_duplicates,
)
from airflow.sdk.definitions.taskgroup import MappedTaskGroup, TaskGroup


@dataclass
class TaskGroupFactory:
    function: Callable[..., Any]
    options: dict[str, Any]
    partial_kwargs: dict[str, Any] = field(default_factory=dict)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._fill(TaskGroup(**self._group_arguments()), args, kwargs)

    def override(self, **kwargs: Any) -> TaskGroupFactory:
        return replace(self, options=self.options | kwargs)

    def partial(self, **kwargs: Any) -> TaskGroupFactory:
        check_parameter_names(self.function, "partial", kwargs)
        prevent_duplicates(self.partial_kwargs, kwargs, "duplicate partial")
        return replace(self, partial_kwargs=self.partial_kwargs | kwargs)

    def expand(self, **kwargs: Any) -> Any:
        check_parameter_names(self.function, "expand", kwargs)
        prevent_duplicates(self.partial_kwargs, kwargs, "mapping already partial")
        return self._expand(DictOfListsExpandInput(kwargs), kwargs)

    def expand_kwargs(self, kwargs: Any) -> Any:
        parameters = inspect.signature(self.function).parameters
        if any(one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD) for one in parameters.values()):
            raise TypeError("calling expand_kwargs() on task group function with * or ** is not supported")
        return self._expand(ListOfDictsExpandInput(kwargs), parameters.keys() - self.partial_kwargs.keys())

    def _expand(self, expand_input: ExpandInput, names: Iterable[str]) -> Any:
        mapped = {name: MappedArgument(expand_input, name) for name in names}
        return self._fill(
            MappedTaskGroup(expand_input=expand_input, **self._group_arguments()), (), self.partial_kwargs | mapped
        )

    def _group_arguments(self) -> dict[str, Any]:
        defaults = {"group_id": self.function.__name__, "tooltip": self.function.__doc__ or ""}
        return defaults | self.options | {"add_suffix_on_collision": True}

    def _fill(self, group: TaskGroup, args: Iterable[Any], kwargs: dict[str, Any]) -> Any:
        with group:
            result = self.function(*args, **kwargs)
        return group if result is None else result


def task_group(python_callable: Any = None, **options: Any) -> Any:
    if callable(python_callable) and not options:
        return TaskGroupFactory(python_callable, options)
    return lambda function: TaskGroupFactory(function, options)
