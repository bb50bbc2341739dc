from __future__ import annotations

import uuid
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from airflow.configuration import conf
from airflow.sdk.bases.xcom import XCOM_RETURN_KEY
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.exceptions import AirflowRuntimeError
from airflow.sdk.execution_time import xcom
from airflow.sdk.execution_time.dag_run import DagRun, run_filter
from airflow.sdk.states import TaskInstanceState
from runtwice import host
from runtwice.refusal import refuse

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.definitions.context import Context


class RuntimeTaskInstance:
    """The `ti` of a task's context."""

    def __init__(self, task: AbstractOperator, dag_run: DagRun, map_index: int) -> None:
        self.task = task
        self._dag_run = dag_run
        self._context: Context = {}
        self.dag_id, self.task_id, self.run_id = dag_run.dag_id, task.task_id, dag_run.run_id
        self.map_index = map_index
        self.is_mapped = task.is_mapped
        self.try_number = self.max_tries = 0
        self.state: TaskInstanceState | None = TaskInstanceState.RUNNING
        self.start_date: datetime | None = None
        self.end_date: datetime | None = None
        self.rendered_map_index: str | None = None
        self.hostname = "worker"

    def __repr__(self) -> str:
        names = ("task_id", "dag_id", "run_id", "try_number", "map_index")
        return f"RuntimeTaskInstance({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    @property
    def id(self) -> uuid.UUID:
        return uuid.uuid5(uuid.NAMESPACE_URL, self.log_url)

    @property
    def log_url(self) -> str:
        task = f"/dags/{self.dag_id}/runs/{quote(self.run_id)}/tasks/{self.task_id}"
        mapped = f"/mapped/{self.map_index}" if self.map_index >= 0 else ""
        return f"{conf.get('api', 'base_url').rstrip('/')}{task}{mapped}?try_number={self.try_number}"

    mark_success_url = log_url

    def get_template_context(self) -> Context:
        return self._context

    def get_first_reschedule_date(self, context: Context) -> None:
        if context.get("task_reschedule_count"):
            refuse("`ti.get_first_reschedule_date` after a reschedule")

    def get_previous_dagrun(self, state: str | None = None) -> DagRun | None:
        return self._dag_run.previous(state)

    def xcom_push(self, key: str, value: Any) -> None:
        self._push(key, value)

    def _push(self, key: str, value: Any, mapped_length: int | None = None) -> None:
        place = {"dag_id": self.dag_id, "task_id": self.task_id, "run_id": self.run_id}
        xcom.XCom.set(key=key, value=value, **place, map_index=self.map_index, _mapped_length=mapped_length)

    def xcom_pull(
        self,
        task_ids: str | Iterable[str] | None = None,
        dag_id: str | None = None,
        key: str = XCOM_RETURN_KEY,
        include_prior_dates: bool = False,
        *,
        map_indexes: int | Iterable[int] | None = NOTSET,
        default: Any = None,
        run_id: str | None = None,
    ) -> Any:
        """As in Airflow 3.1, no `task_ids` means this task, and `default` counts only with `map_indexes`."""
        backend = xcom.XCom
        one_task = isinstance(task_ids, str | None)
        tasks = [task_ids or self.task_id] if isinstance(task_ids, str | None) else task_ids
        query: dict[str, Any] = {
            "key": key,
            "dag_id": dag_id or self.dag_id,
            "run_id": run_id or self.run_id,
            "include_prior_dates": include_prior_dates,
        }
        if map_indexes is NOTSET:
            values = [value for task in tasks for value in backend.get_all(task_id=task, **query) or [None]]
            return values[0] if one_task and len(values) == 1 else values
        indexes = [map_indexes] if isinstance(map_indexes, int | None) else list(map_indexes)
        found = [backend.get_one(task_id=task, map_index=index, **query) for task in tasks for index in indexes]
        values = [default if value is None else value for value in found]
        return values[0] if one_task and isinstance(map_indexes, int | None) else values

    def _map_indexes_of(self, upstream: AbstractOperator) -> int | list[int] | None:
        """Which instances of a task in a mapped group this one reads: that of its own lane, or all of them."""
        if not (group := upstream.get_closest_mapped_task_group()):
            return None
        if group is self.task.get_closest_mapped_task_group():
            return self.map_index
        instances = _instances(self.dag_id, None, [upstream.task_id], None, None, [self.run_id])
        indexes = sorted(one["mapIndex"] for one in instances if one["mapIndex"] >= 0 and one["state"] != "removed")
        was_expanded = indexes or all(one["state"] == "skipped" for one in instances)
        return indexes if was_expanded else None

    @staticmethod
    def get_ti_count(
        dag_id: str,
        map_index: int | None = None,
        task_ids: list[str] | None = None,
        task_group_id: str | None = None,
        logical_dates: list[datetime] | None = None,
        run_ids: list[str] | None = None,
        states: list[str] | None = None,
    ) -> int:
        instances = _instances(dag_id, map_index, task_ids, task_group_id, logical_dates, run_ids)
        return sum(not states or one["state"] in states for one in instances)

    @staticmethod
    def get_task_states(
        dag_id: str,
        map_index: int | None = None,
        task_ids: list[str] | None = None,
        task_group_id: str | None = None,
        logical_dates: list[datetime] | None = None,
        run_ids: list[str] | None = None,
    ) -> dict[str, dict[str, str | None]]:
        states: dict[str, dict[str, str | None]] = {}
        for one in _instances(dag_id, map_index, task_ids, task_group_id, logical_dates, run_ids):
            name = one["taskId"] if one["mapIndex"] < 0 else f"{one['taskId']}_{one['mapIndex']}"
            states.setdefault(one["runId"], {})[name] = one["state"]
        return states

    @staticmethod
    def get_dr_count(
        dag_id: str,
        logical_dates: list[datetime] | None = None,
        run_ids: list[str] | None = None,
        states: list[str] | None = None,
    ) -> int:
        runs = host.call("dagRuns", **run_filter(dag_id, run_ids, logical_dates))
        return sum(not states or run["state"] in states for run in runs)

    @staticmethod
    def get_dagrun_state(dag_id: str, run_id: str) -> str:
        for run in host.call("dagRuns", **run_filter(dag_id, [run_id], None)):
            return run["state"]
        raise AirflowRuntimeError(f"The DAG {dag_id} has no run {run_id}")


def _instances(
    dag_id: str,
    map_index: int | None,
    task_ids: list[str] | None,
    group_id: str | None,
    logical_dates: list[datetime] | None,
    run_ids: list[str] | None,
) -> list[dict[str, Any]]:
    if group_id:
        members = [task["taskId"] for task in host.call("dagTasks", dagId=dag_id) or () if group_id in task["groupIds"]]
        if not members:
            raise AirflowRuntimeError(f"Task group {group_id} not found in DAG {dag_id}")
        task_ids = [*members, *(task_ids or ())]
    found = host.call("taskInstances", **run_filter(dag_id, run_ids, logical_dates), taskIds=task_ids or None)
    return [one for one in found if map_index in (None, one["mapIndex"])]
