from __future__ import annotations

from collections.abc import Mapping
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
from airflow.sdk.definitions._internal.defaults import inherited_arguments, parameters_of
from airflow.sdk.definitions._internal.expandinput import (
    DictOfListsExpandInput,
    ExpandInput,
    ListOfDictsExpandInput,
    prevent_duplicates,
    reject_unknown,
)
from airflow.sdk.definitions._internal.settings import ATTRIBUTES, DEFAULTS, resolve_settings
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.definitions.param import process_params
from airflow.sdk.states import TriggerRule
from runtwice.refusal import refuse

if TYPE_CHECKING:
    from airflow.sdk.bases.operator import BaseOperator
    from airflow.sdk.definitions.context import Context


class OperatorPartial:
    """`Operator.partial(...)`, which makes a task once it is expanded."""

    def __init__(self, operator_class: type[BaseOperator], kwargs: dict[str, Any]) -> None:
        self._operator_class = operator_class
        self._check_names("partial", kwargs)
        self._kwargs = kwargs

    def expand(self, **mapped_kwargs: Any) -> MappedOperator:
        self._check_names("expand", mapped_kwargs)
        expand_input = DictOfListsExpandInput(mapped_kwargs)
        prevent_duplicates(self._kwargs | dict.fromkeys(_UNMAPPABLE), mapped_kwargs, "unmappable or already specified")
        return MappedOperator(self._operator_class, self._kwargs, expand_input, strict=False)

    def expand_kwargs(self, kwargs: Any, *, strict: bool = True) -> MappedOperator:
        return MappedOperator(self._operator_class, self._kwargs, ListOfDictsExpandInput(kwargs), strict=strict)

    def _check_names(self, method: str, kwargs: Mapping[str, Any]) -> None:
        known = parameters_of(self._operator_class)
        reject_unknown(f"{self._operator_class.__name__}.{method}", [name for name in kwargs if name not in known])


# The scheduler reads these before there is any map index. A mapped `pool` is accepted, and comes too late to count.
_UNMAPPABLE = ATTRIBUTES.keys() - {"do_xcom_push", "multiple_outputs", "pool"}


def _refuse_unchecked(arguments: dict[str, Any], *, is_sensor: bool) -> None:
    """Airflow imports a mapped task with these mistakes, and trips over them only when it schedules or runs it."""
    for name, is_valid in (
        ("trigger_rule", lambda rule: rule in TriggerRule),
        ("execution_timeout", lambda timeout: isinstance(timeout, timedelta | None)),
        ("mode", lambda mode: not is_sensor or mode in ("poke", "reschedule")),
    ):
        if name in arguments and not is_valid(arguments[name]):
            refuse(f"A mapped task with `{name}={arguments[name]!r}`", "Airflow imports it, but could never run it.")


class MappedOperator(AbstractOperator):
    """A task that becomes many. Each of its instances builds its own operator when it runs."""

    is_mapped = True

    def __init__(
        self, operator_class: type[BaseOperator], kwargs: dict[str, Any], expand_input: ExpandInput, *, strict: bool
    ) -> None:
        self._operator_class = operator_class
        self.partial_kwargs = kwargs = dict(kwargs)
        self.expand_input = self._mapped_over = expand_input
        self._strict = strict
        dag, group, self._default_args, self.params = inherited_arguments(kwargs)
        name = kwargs.pop("task_id")
        task_id = group.child_id(name) if group else name
        given = {key: value for key, value in (self._default_args | kwargs).items() if key in ATTRIBUTES}
        _refuse_unchecked(self._default_args | kwargs, is_sensor=operator_class.is_sensor)
        vars(self).update(resolve_settings(given, f"{dag.dag_id if dag else ''}.{task_id}"))
        for trait in (
            "template_fields",
            "template_ext",
            "is_sensor",
            "inherits_from_empty_operator",
            "inherits_from_skipmixin",
            "works_after_execute",
        ):
            setattr(self, trait, getattr(operator_class, trait))

        self._place(task_id, group)
        if self.get_closest_mapped_task_group():
            raise NotImplementedError("operator expansion in an expanded task group is not yet supported")
        if dag:
            dag.add_task(self)
        self.depend_on_xcoms([expand_input.value, *(kwargs.get(field) for field in self.template_fields)])

    def __repr__(self) -> str:
        return f"<Mapped({self.task_type}): {self.task_id}>"

    @property
    def operator_class(self) -> type[BaseOperator]:
        return self._operator_class

    def argument(self, name: str, default: object = NOTSET) -> Any:
        """One of the operator's own arguments, if it is the same for every map index."""
        return (self._default_args | self.partial_kwargs).get(name, default)

    def unmapped_arguments(self, mapped: Mapping[str, Any]) -> dict[str, Any]:
        if self._strict:
            prevent_duplicates(self.partial_kwargs, mapped, "unmappable or already specified")
        return {**self.partial_kwargs, **mapped}

    def prepare_for_execution(self, context: Context) -> BaseOperator:
        mapped, from_xcoms = self._mapped_over.resolve(context)
        settings = {
            name: value
            for name, attribute in ATTRIBUTES.items()
            if name in _UNMAPPABLE and (value := getattr(self, attribute)) is not DEFAULTS[attribute]
        }
        arguments = self.unmapped_arguments(mapped) | settings
        params = self.params.copy()
        params.update(arguments.pop("params", {}))
        place = {"task_id": self.task_id, "dag": self.dag, "task_group": self.task_group}
        task = self._operator_class.unmapped(self, {**arguments, **place, "params": params})
        context["task"] = context["ti"].task = task
        context["params"] = process_params(task, context["dag_run"].conf)
        task.render_fields_of(task, context, None, from_xcoms)
        return task
