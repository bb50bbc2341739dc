from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from airflow.exceptions import AirflowException, DownstreamTasksSkipped
from airflow.utils.log.logging_mixin import LoggingMixin

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.execution_time.task_instance import RuntimeTaskInstance

XCOM_SKIPMIXIN_KEY = "skipmixin_key"


class SkipMixin(LoggingMixin):
    """Skips tasks downstream. A mapped instance only leaves an XCom, which the scheduler reads for each lane."""

    def skip(self, ti: RuntimeTaskInstance, tasks: Iterable[AbstractOperator]) -> None:
        if task_ids := [task.task_id for task in tasks]:
            ti.xcom_push(XCOM_SKIPMIXIN_KEY, {"skipped": task_ids})
            if ti.map_index == -1:
                raise DownstreamTasksSkipped(tasks=task_ids)

    def skip_all_except(self, ti: RuntimeTaskInstance, branch_task_ids: str | Iterable[str] | None) -> None:
        """Skip each direct child that is neither chosen nor downstream of one that is."""
        dag = ti.task.dag
        chosen = {branch_task_ids} if isinstance(branch_task_ids, str) else set(branch_task_ids or ())
        if unknown := chosen - dag.task_dict.keys():
            raise AirflowException(
                f"'branch_task_ids' must contain only valid task_ids. Invalid tasks found: {unknown}."
            )
        if not (children := ti.task.downstream_task_ids):
            return
        kept = chosen.union(*(dag.get_task(task_id).get_flat_relative_ids() for task_id in chosen))
        followed, skipped = sorted(children & kept), sorted(children - kept)
        ti.xcom_push(XCOM_SKIPMIXIN_KEY, {"followed": followed})
        if skipped and ti.map_index == -1:
            self.log.info("Skipping tasks %s", skipped)
            raise DownstreamTasksSkipped(tasks=skipped, by="branch")
