from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

from airflow.sdk.definitions._internal import setup_teardown
from airflow.sdk.definitions._internal.mixins import DependencyMixin, Relatives, each, iter_references
from airflow.sdk.definitions._internal.settings import TaskSettings
from airflow.sdk.definitions._internal.templater import Templater
from airflow.sdk.definitions.xcom_arg import PlainXComArg
from airflow.sdk.states import TriggerRule
from airflow.utils.log.logging_mixin import LoggingMixin
from runtwice.errors import learner_line

if TYPE_CHECKING:
    from airflow.sdk.bases.operator import BaseOperator
    from airflow.sdk.definitions._internal.expandinput import ExpandInput
    from airflow.sdk.definitions.context import Context
    from airflow.sdk.definitions.dag import DAG
    from airflow.sdk.definitions.edges import EdgeModifier
    from airflow.sdk.definitions.param import ParamsDict
    from airflow.sdk.definitions.taskgroup import TaskGroup


class AbstractOperator(TaskSettings, DependencyMixin, Templater, LoggingMixin):
    """A task's place in its DAG, whether the task is mapped or not."""

    task_id: str
    params: ParamsDict
    task_group: TaskGroup | None = None
    upstream_task_ids: set[str]
    downstream_task_ids: set[str]
    line: int | None = None
    is_setup = False
    is_teardown = False
    on_failure_fail_dagrun = False
    is_mapped = False
    expand_input: ExpandInput | None = None
    is_sensor = False
    inherits_from_empty_operator = False
    inherits_from_skipmixin = False
    works_after_execute = False
    """Airflow does this operator's work once `execute` has raised: outside `execution_timeout` and `post_execute`."""
    _dag: DAG | None = None
    _display_name: str | None = None

    def _place(self, task_id: str, group: TaskGroup | None) -> None:
        vars(self).update(
            task_id=task_id,
            upstream_task_ids=set(),
            downstream_task_ids=set(),
            line=learner_line(),
            _display_name=self.task_display_name,
            task_display_name=self.task_display_name or task_id,
        )
        if group:
            group.add(self)

    def prepare_for_execution(self, context: Context) -> BaseOperator:
        """The operator to execute, with its templates rendered. It becomes the context's `task`."""
        raise NotImplementedError

    @property
    def operator_class(self) -> type:
        return type(self)

    @property
    def task_type(self) -> str:
        return self.operator_class.__name__

    @property
    def operator_name(self) -> str:
        return getattr(self.operator_class, "custom_operator_name", self.task_type)

    @property
    def node_id(self) -> str:
        return self.task_id

    @property
    def label(self) -> str:
        prefix = self.task_group.child_id("") if self.task_group else ""
        return self._display_name or self.task_id.removeprefix(prefix)

    @property
    def dag(self) -> DAG:
        if self._dag is None:
            raise RuntimeError(f"Operator {self} has not been assigned to a Dag yet")
        return self._dag

    @dag.setter
    def dag(self, dag: DAG) -> None:
        if dag is not self._dag:
            dag.add_task(self)

    @property
    def dag_id(self) -> str:
        return self._dag.dag_id if self._dag else f"adhoc_{self.owner}"

    def has_dag(self) -> bool:
        return self._dag is not None

    def get_dag(self) -> DAG | None:
        return self._dag

    @property
    def output(self) -> PlainXComArg:
        return PlainXComArg(self)

    @property
    def roots(self) -> Sequence[AbstractOperator]:
        return [self]

    @property
    def leaves(self) -> Sequence[AbstractOperator]:
        return [self]

    def link(self, others: Relatives, *, upstream: bool, label: EdgeModifier | None) -> None:
        tasks: list[AbstractOperator] = []
        for other in each(others):
            other.linked_from(self, upstream=not upstream, label=label)
            tasks += other.leaves if upstream else other.roots
        dags = {task._dag for task in (self, *tasks) if task._dag}
        if len(dags) > 1:
            raise RuntimeError(f"Tried to set relationships between tasks in more than one Dag: {dags}")
        if not dags:
            raise ValueError(f"Tried to create relationships between tasks that don't have Dags yet: {[self, *tasks]}")
        dag = dags.pop()
        for task in (self, *tasks):
            if not task._dag:
                dag.add_task(task)
        for task in tasks:
            first, second = (task, self) if upstream else (self, task)
            first.downstream_task_ids.add(second.task_id)
            second.upstream_task_ids.add(first.task_id)
            if label:
                dag.edge_labels[first.task_id, second.task_id] = label.label

    def depend_on_xcoms(self, argument: object) -> None:
        for task, _ in iter_references(argument):
            self.set_upstream(task)

    def get_direct_relative_ids(self, upstream: bool = False) -> set[str]:
        return self.upstream_task_ids if upstream else self.downstream_task_ids

    def get_direct_relatives(self, upstream: bool = False) -> list[AbstractOperator]:
        return [self.dag.task_dict[task_id] for task_id in sorted(self.get_direct_relative_ids(upstream))]

    @property
    def upstream_list(self) -> list[AbstractOperator]:
        return self.get_direct_relatives(upstream=True)

    @property
    def downstream_list(self) -> list[AbstractOperator]:
        return self.get_direct_relatives(upstream=False)

    def get_flat_relative_ids(self, *, upstream: bool = False) -> set[str]:
        found: set[str] = set()
        pending = [self.task_id]
        while pending:
            new = self.dag.task_dict[pending.pop()].get_direct_relative_ids(upstream) - found
            found |= new
            pending += new
        return found

    def get_flat_relatives(self, upstream: bool = False) -> list[AbstractOperator]:
        return [self.dag.task_dict[task_id] for task_id in sorted(self.get_flat_relative_ids(upstream=upstream))]

    def enclosing_groups(self) -> Iterator[TaskGroup]:
        group = self.task_group
        while group:
            yield group
            group = group.parent_group

    def get_closest_mapped_task_group(self) -> TaskGroup | None:
        return next((group for group in self.enclosing_groups() if group.expand_input), None)

    def as_setup(self) -> Self:
        if self.is_teardown:
            raise ValueError(f"Cannot mark task '{self.task_id}' as setup; task is already a teardown.")
        self.is_setup = True
        return self

    def as_teardown(self, *, setups: Any = None, on_failure_fail_dagrun: bool | None = None) -> Self:
        if self.is_setup:
            raise ValueError(f"Cannot mark task '{self.task_id}' as teardown; task is already a setup.")
        self.is_teardown = True
        self.trigger_rule = TriggerRule.ALL_DONE_SETUP_SUCCESS
        if on_failure_fail_dagrun is not None:
            self.on_failure_fail_dagrun = on_failure_fail_dagrun
        for setup in [setups] if isinstance(setups, DependencyMixin) else setups or ():
            for task in setup.leaves:
                task.as_setup().set_downstream(self)
        return self

    def __enter__(self) -> setup_teardown.SetupTeardownBlock:
        return setup_teardown.enter(self)

    def __exit__(self, *_: object) -> None:
        setup_teardown.leave()
