from collections.abc import Callable, Collection, Iterable
from datetime import datetime, timedelta
from typing import Any

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.exceptions import (
    DuplicateStateError,
    ExternalDagFailedError,
    ExternalTaskFailedError,
    ExternalTaskGroupFailedError,
)
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.triggers.external_task import WorkflowTrigger
from airflow.providers.standard.utils.dates import run_date
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk.bases.sensor import BaseSensorOperator
from airflow.sdk.definitions.context import Context
from airflow.sdk.states import DagRunState, TaskInstanceState
from airflow.utils.operator_helpers import make_kwargs_callable


class ExternalTaskSensor(BaseSensorOperator):
    """Waits for another DAG, or its tasks, in the run that has the same logical date as this one."""

    template_fields = ("external_dag_id", "external_task_id", "external_task_ids", "external_task_group_id")

    def __init__(
        self,
        *,
        external_dag_id: str,
        external_task_id: str | None = None,
        external_task_ids: Collection[str] | None = None,
        external_task_group_id: str | None = None,
        allowed_states: Iterable[str] | None = None,
        skipped_states: Iterable[str] | None = None,
        failed_states: Iterable[str] | None = None,
        execution_delta: timedelta | None = None,
        execution_date_fn: Callable[..., Any] | None = None,
        # Airflow 3.1 takes this, and checks nothing.
        check_existence: bool = False,
        poll_interval: float = 2.0,
        deferrable: bool | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.allowed_states = list(allowed_states or ["success"])
        self.skipped_states, self.failed_states = list(skipped_states or []), list(failed_states or [])
        states = self.allowed_states + self.skipped_states + self.failed_states
        if len(set(states)) < len(states):
            raise DuplicateStateError(
                "Duplicate values provided across allowed_states, skipped_states and failed_states."
            )
        targets = [target for target in (external_task_id, external_task_ids, external_task_group_id) if target]
        if len(targets) > 1:
            raise ValueError("Give only one of `external_task_id`, `external_task_ids` and `external_task_group_id`.")
        valid = (
            [None, *(state.value for state in TaskInstanceState)] if targets else [state.value for state in DagRunState]
        )
        if not all(state in valid for state in states):
            raise ValueError(f"Valid values for `allowed_states`, `skipped_states` and `failed_states` are {valid}")
        if execution_delta is not None and execution_date_fn is not None:
            raise ValueError("Give only one of `execution_delta` and `execution_date_fn`.")
        self.external_dag_id, self.external_task_group_id = external_dag_id, external_task_group_id
        self.external_task_id = external_task_id
        self.external_task_ids = [external_task_id] if external_task_id else external_task_ids
        self.execution_delta, self.execution_date_fn = execution_delta, execution_date_fn
        self.poll_interval = poll_interval
        self.deferrable = default_deferrable(deferrable)

    def poke(self, context: Context) -> bool:
        if self.external_task_ids and len(set(self.external_task_ids)) < len(self.external_task_ids):
            raise ValueError("Duplicate task_ids passed in external_task_ids parameter")
        watch = self._watch(context)
        self.log.info(
            "Poking for %s on %s", self._awaited(), ", ".join(date.isoformat() for date in watch.logical_dates)
        )
        return self._is_done(watch.status(whole_runs=False))

    def execute(self, context: Context) -> None:
        if self.deferrable:
            # As in Airflow, the sensor's own `timeout` does not limit this wait.
            self.defer(trigger=self._watch(context), method_name="execute_complete", timeout=self.execution_timeout)
        super().execute(context)

    def execute_complete(self, context: Context, event: dict[str, str]) -> None:
        self._is_done(event["status"])

    def _is_done(self, status: str | None) -> bool:
        if status == "skipped":
            raise AirflowSkipException(f"{self._awaited()} reached one of the skipped_states.")
        if status == "failed":
            problem = f"{self._awaited()} failed."
            if self.soft_fail:
                raise AirflowSkipException(f"{problem} Skipping due to soft_fail.").because("soft-fail")
            if self.deferrable or not (self.external_task_ids or self.external_task_group_id):
                raise ExternalDagFailedError(problem)
            raise ExternalTaskFailedError(problem) if self.external_task_ids else ExternalTaskGroupFailedError(problem)
        return status == "success"

    def _awaited(self) -> str:
        part = ", ".join(self.external_task_ids or ()) or self.external_task_group_id
        return f"{part} in the DAG {self.external_dag_id}" if part else f"The DAG {self.external_dag_id}"

    def _dates(self, context: Context) -> list[datetime]:
        date = run_date(context)
        if not self.execution_date_fn:
            return [date - self.execution_delta if self.execution_delta else date]
        others = {name: value for name, value in context.items() if name != "logical_date"}
        dates = make_kwargs_callable(self.execution_date_fn)(date, **others, context=context)
        return dates if isinstance(dates, list) else [dates]

    def _watch(self, context: Context) -> WorkflowTrigger:
        return WorkflowTrigger(
            external_dag_id=self.external_dag_id,
            logical_dates=self._dates(context),
            external_task_ids=list(self.external_task_ids or ()),
            external_task_group_id=self.external_task_group_id,
            failed_states=self.failed_states,
            skipped_states=self.skipped_states,
            allowed_states=self.allowed_states,
            poke_interval=self.poll_interval,
        )


class ExternalTaskMarker(EmptyOperator):
    """Airflow 2 cleared the task that this one names along with it. Nothing in Airflow 3.1 reads the marker."""

    template_fields = ("external_dag_id", "external_task_id", "logical_date")

    def __init__(
        self,
        *,
        external_dag_id: str,
        external_task_id: str,
        logical_date: object = "{{ logical_date.isoformat() }}",
        recursion_depth: int = 10,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if not isinstance(logical_date, str | datetime):
            raise TypeError(f"Expected str or datetime.datetime type for logical_date. Got {type(logical_date)}")
        if recursion_depth <= 0:
            raise ValueError("recursion_depth should be a positive integer")
        self.external_dag_id, self.external_task_id = external_dag_id, external_task_id
        self.logical_date = logical_date.isoformat() if isinstance(logical_date, datetime) else logical_date
        self.recursion_depth = recursion_depth
