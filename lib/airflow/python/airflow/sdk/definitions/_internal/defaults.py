"""How an operator's `__init__` gets its DAG, its group, and what `default_args` holds for it."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from airflow.sdk.definitions._internal.building import current_dag, current_group
from airflow.sdk.definitions._internal.settings import ATTRIBUTES
from airflow.sdk.definitions.param import ParamsDict

if TYPE_CHECKING:
    from airflow.sdk.bases.operator import BaseOperator
    from airflow.sdk.definitions.dag import DAG
    from airflow.sdk.definitions.taskgroup import TaskGroup


def inherited_arguments(kwargs: dict[str, Any]) -> tuple[DAG | None, TaskGroup | None, dict[str, Any], ParamsDict]:
    """Take `dag`, `task_group`, `default_args` and `params` out of the arguments, and complete each from outside."""
    dag = kwargs.pop("dag", None) or current_dag()
    group = kwargs.pop("task_group", None) or (current_group(dag) if dag else None)
    own_defaults, own_params = kwargs.pop("default_args", None) or {}, kwargs.pop("params", None) or {}
    params = dag.params.copy() if dag else ParamsDict()
    if own_defaults or own_params:
        for name, value in (("default_args", own_defaults), ("params", own_params)):
            if not isinstance(value, Mapping):
                raise TypeError(f"{name} must be a mapping, got {type(value)}")
        params.update(own_params)
        params.update(own_defaults.get("params") or {})
    default_args = {**(dag.default_args if dag else {}), **(group.default_args if group else {}), **own_defaults}
    return dag, group, default_args, params


def parameters_of(operator_class: type) -> set[str]:
    """The names that any of a class's constructors takes."""
    return {name for base in operator_class.__mro__ for name in getattr(base.__init__, "parameter_names", ())}


def apply_defaults(init: Callable[..., None], *, takes_settings: bool = False) -> Callable[..., None]:
    parameters = list(inspect.signature(init).parameters.values())[1:]
    named = [one for one in parameters if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    names = {one.name for one in named} | (ATTRIBUTES.keys() if takes_settings else set())
    required = {one.name for one in named if one.default is one.empty} - {"task_id"}

    @functools.wraps(init)
    def with_defaults(self: BaseOperator, *args: object, **kwargs: Any) -> None:
        if args:
            raise TypeError("Use keyword arguments when initializing operators")
        state = self.__dict__
        is_outermost = "_default_args" not in state
        # An inner constructor usually gets back just what the outer one was given, and so has nothing to merge.
        if is_outermost or kwargs.get("default_args") is not state["_default_args"] or "params" in kwargs:
            dag, group, state["_default_args"], params = inherited_arguments(kwargs)
            kwargs["default_args"] = state["_default_args"]
            if dag:
                kwargs.update(dag=dag, task_group=group)
            if params:
                kwargs["params"] = params
        if default_args := state["_default_args"]:
            kwargs = {name: value for name, value in default_args.items() if name in names} | kwargs
        if required and not kwargs.keys() >= required:
            missing = [repr(name) for name in sorted(required - kwargs.keys())]
            raise TypeError(f"missing keyword argument{'s' if len(missing) > 1 else ''} {', '.join(missing)}")
        init(self, **kwargs)
        if is_outermost:
            self.finish_building()

    vars(with_defaults)["parameter_names"] = names
    return with_defaults
