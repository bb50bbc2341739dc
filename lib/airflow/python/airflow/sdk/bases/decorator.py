"""What `@task` makes of a function: something that adds a task to the DAG each time it is called."""

from __future__ import annotations

import functools
import inspect
import typing
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
from airflow.sdk.definitions._internal.building import current_dag, current_group
from airflow.sdk.definitions._internal.expandinput import (
    DictOfListsExpandInput,
    ExpandInput,
    ListOfDictsExpandInput,
    prevent_duplicates,
    reject_unknown,
)
from airflow.sdk.definitions._internal.mixins import iter_references
from airflow.sdk.definitions.context import KNOWN_CONTEXT_KEYS
from airflow.sdk.definitions.mappedoperator import MappedOperator
from airflow.sdk.states import TriggerRule
from airflow.utils.operator_helpers import Signature, signature_of

if TYPE_CHECKING:
    from airflow.sdk.definitions.xcom_arg import PlainXComArg


class DecoratedOperator(BaseOperator):
    """Checks, when the file is imported, that the function could be called with these arguments."""

    _passes_call_on = True
    """Whether the operator that is being decorated takes the function and its arguments itself."""

    def __init__(
        self, *, python_callable: Callable[..., Any], op_args: Any = (), op_kwargs: Any = None, **kwargs: Any
    ) -> None:
        signature = signature_of(python_callable)
        inherited = {name: value for name, value in kwargs["default_args"].items() if name in signature.parameters}
        op_kwargs = inherited | (op_kwargs or {})
        _check_call(signature, len(op_args), *op_kwargs)
        call = {"python_callable": python_callable, "op_args": op_args, "op_kwargs": op_kwargs}
        super().__init__(**(call if self._passes_call_on else {}), **kwargs)
        if not self._passes_call_on:
            vars(self).update(call)


@functools.lru_cache(maxsize=256)
def _check_call(signature: Signature, positional: int, *names: str) -> None:
    _signature_with_context(signature.full).bind(*range(positional), **dict.fromkeys(names))


def _signature_with_context(signature: inspect.Signature) -> inspect.Signature:
    """The function's signature, with a default for each parameter that the context will fill."""
    if KNOWN_CONTEXT_KEYS.isdisjoint(signature.parameters):
        return signature
    parameters = list(signature.parameters.values())
    for index, parameter in enumerate(parameters):
        if parameter.name in KNOWN_CONTEXT_KEYS:
            if parameter.default not in (None, parameter.empty):
                raise ValueError(f"Context key parameter {parameter.name} can't have a default other than None")
            parameters[index] = parameter.replace(default=None)
    try:
        return signature.replace(parameters=parameters)
    except ValueError as error:
        raise ValueError(f"In ({', '.join(signature.parameters)}), context keys must come last") from error


class DecoratedMappedOperator(MappedOperator):
    """Its mapped arguments go to the function, not to the operator."""

    def unmapped_arguments(self, mapped: Mapping[str, Any]) -> dict[str, Any]:
        fixed = self.partial_kwargs["op_kwargs"]
        if self._strict:
            prevent_duplicates(fixed, mapped, "mapping already partial")
        return {**self.partial_kwargs, "op_kwargs": {**fixed, **mapped}}


def check_parameter_names(function: Callable[..., Any], method: str, kwargs: Mapping[str, Any]) -> None:
    signature = signature_of(function)
    if not signature.takes_any_keyword:
        reject_unknown(method, [name for name in kwargs if name not in signature.parameters])


class TaskDecorator:
    __name__: str
    _overrides_outputs = False

    def __init__(
        self, function: Callable[..., Any], operator_class: type[BaseOperator], kwargs: dict[str, Any]
    ) -> None:
        if isinstance(function, str):
            raise AttributeError("'str' object has no attribute '__name__'. Write @task(task_id=...).")
        if not callable(function):
            raise TypeError("No args allowed while using @task, use kwargs instead")
        if "self" in signature_of(function).parameters:
            raise TypeError("@task does not support methods")
        if operator_class.is_sensor and "multiple_outputs" in kwargs:
            raise TypeError("got multiple values for keyword argument 'multiple_outputs': a sensor has just one output")
        functools.update_wrapper(self, function, updated=())
        self.function = function
        self.operator_class = operator_class
        self.kwargs: dict[str, Any] = {"task_id": function.__name__, **kwargs}
        if self.kwargs.get("multiple_outputs") is None:
            self.kwargs["multiple_outputs"] = not operator_class.is_sensor and _returns_mapping(function)
        self.is_setup = self.is_teardown = False

    def __call__(self, *args: Any, **kwargs: Any) -> PlainXComArg:
        if "op_kwargs" in self.kwargs:
            raise TypeError("got multiple values for keyword argument 'op_kwargs': follow partial() with expand()")
        if self._overrides_outputs:
            raise TypeError("got multiple values for keyword argument 'multiple_outputs': give it to @task itself")
        output = self._finish(self.operator_class(**self._arguments(), op_args=args, op_kwargs=kwargs))
        if self.is_teardown:
            # Airflow leaves the rule behind, so that a second call of a `@teardown` function fails.
            self.kwargs["trigger_rule"] = TriggerRule.ALL_DONE_SETUP_SUCCESS
        return output

    def override(self, **kwargs: Any) -> TaskDecorator:
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), kwargs=self.kwargs | kwargs)
        changed._overrides_outputs = self._overrides_outputs or "multiple_outputs" in kwargs
        return changed

    def partial(self, **kwargs: Any) -> TaskDecorator:
        self._check_names("partial", kwargs)
        earlier = self.kwargs.get("op_kwargs", {})
        prevent_duplicates(earlier, kwargs, "duplicate partial")
        return self.override(op_kwargs=earlier | kwargs)

    def expand(self, **map_kwargs: Any) -> PlainXComArg:
        self._check_names("expand", map_kwargs)
        prevent_duplicates(self.kwargs, map_kwargs, "mapping already partial")
        return self._expand(DictOfListsExpandInput(map_kwargs), strict=False)

    def expand_kwargs(self, kwargs: Any, *, strict: bool = True) -> PlainXComArg:
        return self._expand(ListOfDictsExpandInput(kwargs), strict=strict)

    def _expand(self, expand_input: ExpandInput, *, strict: bool) -> PlainXComArg:
        if self.kwargs.get("trigger_rule") == TriggerRule.ALWAYS and any(iter_references(expand_input.value)):
            raise ValueError("Task-generated mapping within a task is not allowed with trigger rule 'always'.")
        arguments = {"op_kwargs": {}, **self._arguments()}
        return self._finish(DecoratedMappedOperator(self.operator_class, arguments, expand_input, strict=strict))

    def _check_names(self, method: str, kwargs: Mapping[str, Any]) -> None:
        if reserved := sorted(KNOWN_CONTEXT_KEYS & kwargs.keys()):
            raise ValueError(f"cannot call {method}() on task context variable {', '.join(map(repr, reserved))}")
        check_parameter_names(self.function, method, kwargs)

    def _arguments(self) -> dict[str, Any]:
        arguments = {**self.kwargs, "python_callable": self.function}
        arguments.pop("on_failure_fail_dagrun", None)
        if self.is_teardown:
            if "trigger_rule" in arguments:
                raise ValueError(
                    "Trigger rule not configurable for teardown tasks. "
                    "To use a teardown function more than once, make each call through `.override(task_id=...)`."
                )
            arguments["trigger_rule"] = TriggerRule.ALL_DONE_SETUP_SUCCESS
        dag = arguments.get("dag") or current_dag()
        group = arguments.get("task_group") or current_group(dag)
        if dag and group and group.child_id(arguments["task_id"]) in dag.task_dict:
            arguments["task_id"] = dag.used_ids.next_name(arguments["task_id"], group.child_id(""))
        return arguments

    def _finish(self, task: AbstractOperator) -> PlainXComArg:
        fails_run = self.kwargs.get("on_failure_fail_dagrun", False)
        if self.is_setup:
            task.as_setup()
        if self.is_teardown:
            task.as_teardown(on_failure_fail_dagrun=fails_run)
        elif fails_run:
            task.on_failure_fail_dagrun = True
        vars(task)["doc_md"] = task.doc_md or task.doc or self.function.__doc__
        return task.output


def _returns_mapping(function: Callable[..., Any]) -> bool:
    """A function annotated as returning a dict has multiple outputs, unless it says otherwise."""
    try:
        annotation = function.__annotations__.get("return")
        if isinstance(annotation, str):
            annotation = eval(annotation, inspect.unwrap(function).__globals__)
    except (AttributeError, NameError, TypeError):
        return False
    kind = typing.get_origin(annotation) or annotation
    return isinstance(kind, type) and issubclass(kind, Mapping)


def task_decorator_factory(
    python_callable: Callable[..., Any] | None = None, *, decorated_operator_class: type[BaseOperator], **kwargs: Any
) -> Any:
    if python_callable is None:
        return lambda function: TaskDecorator(function, decorated_operator_class, kwargs)
    return TaskDecorator(python_callable, decorated_operator_class, kwargs)
