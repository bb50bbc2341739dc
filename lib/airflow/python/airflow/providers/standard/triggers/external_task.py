from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from airflow.sdk.execution_time.task_instance import RuntimeTaskInstance
from airflow.triggers.base import BaseTrigger, TriggerEvent
from runtwice.small_asyncio import sleep


@dataclass
class WorkflowTrigger(BaseTrigger):
    external_dag_id: str
    run_ids: list[str] = field(default_factory=list)
    logical_dates: list[datetime] = field(default_factory=list)
    external_task_ids: list[str] | None = None
    external_task_group_id: str | None = None
    failed_states: list[str] | None = None
    skipped_states: list[str] | None = None
    allowed_states: list[str] | None = None
    poke_interval: float = 2.0

    def serialize(self) -> tuple[str, dict[str, Any]]:
        return f"{__name__}.WorkflowTrigger", vars(self)

    async def run(self) -> AsyncIterator[TriggerEvent]:
        while not (status := self.status(whole_runs=True)):
            await sleep(self.poke_interval)
        yield TriggerEvent({"status": status})

    def status(self, *, whole_runs: bool) -> str | None:
        """Airflow's sensor fails as soon as one of several tasks has, but its trigger only counts whole runs."""
        for status, states in (("failed", self.failed_states), ("skipped", self.skipped_states)):
            count = self._count(states) if states else 0
            if (int(count) if whole_runs else count) > 0:
                return status
        count = self._count(self.allowed_states or [])
        return "success" if (int(count) if whole_runs else count) == len(self.run_ids or self.logical_dates) else None

    def _count(self, states: list[str]) -> float:
        """In how many runs the awaited thing is in one of the states."""
        runs: dict[str, Any] = {
            "dag_id": self.external_dag_id,
            "logical_dates": self.logical_dates,
            "run_ids": self.run_ids,
        }
        if task_ids := self.external_task_ids:
            return RuntimeTaskInstance.get_ti_count(**runs, task_ids=task_ids, states=states) / len(task_ids)
        if self.external_task_group_id:
            found = RuntimeTaskInstance.get_task_states(**runs, task_group_id=self.external_task_group_id)
            return sum(all(state in states for state in run.values()) for run in found.values())
        return RuntimeTaskInstance.get_dr_count(**runs, states=states)


@dataclass
class DagStateTrigger(BaseTrigger):
    dag_id: str
    states: list[str]
    run_ids: list[str]
    poll_interval: float = 5.0

    def serialize(self) -> tuple[str, dict[str, Any]]:
        return f"{__name__}.DagStateTrigger", vars(self)

    async def run(self) -> AsyncIterator[TriggerEvent]:
        while RuntimeTaskInstance.get_dr_count(self.dag_id, run_ids=self.run_ids, states=self.states) < len(
            self.run_ids
        ):
            await sleep(self.poll_interval)
        path, data = self.serialize()
        yield TriggerEvent(
            (path, data | {run: RuntimeTaskInstance.get_dagrun_state(self.dag_id, run) for run in self.run_ids})
        )
