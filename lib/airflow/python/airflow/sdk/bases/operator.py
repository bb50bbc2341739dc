from __future__ import annotations

import warnings
from collections.abc import Callable
from datetime import timedelta
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self

from airflow.exceptions import TaskDeferralError, TaskDeferralTimeout, TaskDeferred
from airflow.sdk.definitions._internal import setup_teardown
from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
from airflow.sdk.definitions._internal.building import validate_key
from airflow.sdk.definitions._internal.defaults import apply_defaults
from airflow.sdk.definitions._internal.settings import ATTRIBUTES, resolve_settings
from airflow.sdk.definitions.chains import chain as chain
from airflow.sdk.definitions.chains import chain_linear as chain_linear
from airflow.sdk.definitions.chains import cross_downstream as cross_downstream
from airflow.sdk.definitions.context import get_current_context
from airflow.sdk.definitions.mappedoperator import MappedOperator, OperatorPartial
from airflow.sdk.definitions.param import ParamsDict
from runtwice.refusal import refuse

if TYPE_CHECKING:
    from airflow.sdk.definitions.context import Context
    from airflow.sdk.definitions.dag import DAG
    from airflow.sdk.definitions.taskgroup import TaskGroup
    from airflow.triggers.base import BaseTrigger

# The method at which a task resumes if its trigger failed, and the error if it ran out of time.
TRIGGER_FAILED = "__fail__"
TRIGGER_TIMEOUT = "Trigger timeout"

_PLACE = ("line", "upstream_task_ids", "downstream_task_ids", "task_group", "_dag", "_display_name")
_ROLE = ("is_setup", "is_teardown", "on_failure_fail_dagrun")


def _not_on_a_task(**_: object) -> NoReturn:
    raise TypeError("partial can only be called on Operator classes, not Tasks themselves")


def _only_as_a_task(operator: BaseOperator) -> Callable[..., Any]:
    def execute(*args: Any, **kwargs: Any) -> Any:
        running = get_current_context()["task"]
        if vars(running).get("execute") is not execute:
            raise RuntimeError(f"{operator.task_type}.execute cannot be called outside of the Task Runner!")
        return type(running).execute(running, *args, **kwargs)

    return execute


class BaseOperator(AbstractOperator):
    """A task. Besides the arguments named here, it takes those of `TaskSettings`."""

    template_fields_renderers: ClassVar[dict[str, str]] = {}
    ui_color = "#fff"
    ui_fgcolor = "#000"
    start_from_trigger = False
    _is_built = False
    _mapped_from: MappedOperator | None = None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "__init__" in vars(cls):
            cls.__init__ = apply_defaults(cls.__init__)
        if isinstance(cls.template_fields, str):
            warnings.warn(f"The `template_fields` of {cls.__name__} should be a list or a tuple.", stacklevel=2)
            cls.template_fields = [cls.template_fields]

    def __init__(
        self,
        *,
        task_id: str,
        dag: DAG | None = None,
        task_group: TaskGroup | None = None,
        params: Any = None,
        default_args: dict[str, Any] | None = None,
        **settings: Any,
    ) -> None:
        if unknown := {name: value for name, value in settings.items() if name not in ATTRIBUTES}:
            raise TypeError(
                f"Invalid arguments were passed to {type(self).__name__} (task_id: {task_id}). "
                f"Invalid arguments were:\n**kwargs: {unknown}"
            )
        validate_key(task_id)
        vars(self).update(
            resolve_settings(settings, f"{dag.dag_id if dag else ''}.{task_id}"), params=ParamsDict(params)
        )
        if self._mapped_from:
            vars(self).update({name: getattr(self._mapped_from, name) for name in ("task_id", *_PLACE, *_ROLE)})
            return
        self._place(task_group.child_id(task_id) if task_group else task_id, task_group)
        setup_teardown.notice(self)
        if dag:
            dag.add_task(self)

    __init__ = apply_defaults(__init__, takes_settings=True)

    @classmethod
    def partial(cls, *, task_id: str, **kwargs: Any) -> OperatorPartial:
        return OperatorPartial(cls, {"task_id": task_id, **kwargs})

    @classmethod
    def unmapped(cls, mapped: MappedOperator, arguments: dict[str, Any]) -> Self:
        """One instance of a mapped task. It takes that task's place in the DAG instead of joining it."""
        task = cls.__new__(cls)
        task._mapped_from = mapped
        task.__init__(**arguments)
        return task

    def finish_building(self) -> None:
        vars(self)["partial"] = _not_on_a_task
        if not self.allow_nested_operators:
            vars(self)["execute"] = _only_as_a_task(self)
        if self.start_from_trigger:
            refuse("`start_from_trigger`", "Leave it out: the task then defers as soon as it starts.")
        if not self._mapped_from:
            state = vars(self)
            for name in self.template_fields:
                if (value := state.get(name)) is not None and (type(value) not in (tuple, dict) or value):
                    self.depend_on_xcoms(value)
            state["_is_built"] = True

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)
        if self._is_built and name in self.template_fields:
            self.depend_on_xcoms(value)

    def __repr__(self) -> str:
        return f"<Task({self.task_type}): {self.task_id}>"

    def prepare_for_execution(self, context: Context) -> Self:
        """As in Airflow, a copy runs, and the DAG's own task keeps its templates."""
        task = object.__new__(type(self))
        vars(task).update(vars(self), _is_built=False)
        context["task"] = context["ti"].task = task
        task.resolve_template_files()
        task.render_template_fields(context)
        return task

    def pre_execute(self, context: Context) -> None:
        """Runs just before `execute`."""

    def execute(self, context: Context) -> Any:
        raise NotImplementedError

    def post_execute(self, context: Context, result: Any = None) -> None:
        """Runs just after `execute`."""

    def on_kill(self) -> None:
        """Runs when the task reaches its `execution_timeout`."""

    def defer(
        self,
        *,
        trigger: BaseTrigger,
        method_name: str,
        kwargs: dict[str, Any] | None = None,
        timeout: timedelta | float | None = None,
    ) -> NoReturn:
        raise TaskDeferred(trigger=trigger, method_name=method_name, kwargs=kwargs, timeout=timeout)

    def resume_execution(self, next_method: str, next_kwargs: dict[str, Any], context: Context) -> Any:
        if next_method != TRIGGER_FAILED:
            return getattr(self, next_method)(context, **next_kwargs)
        if "traceback" in next_kwargs:
            self.log.error("Trigger failed:\n%s", "\n".join(next_kwargs["traceback"]))
        error = next_kwargs["error"]
        raise TaskDeferralTimeout(error) if error == TRIGGER_TIMEOUT else TaskDeferralError(error)
