import json
import random
import string
import time
from datetime import datetime
from typing import Any

from airflow.exceptions import AirflowException, AirflowFailException, AirflowSkipException, DagNotFound
from airflow.providers.standard.triggers.external_task import DagStateTrigger
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk import timezone
from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.definitions.context import Context
from airflow.sdk.states import DagRunState
from runtwice import host, waits
from runtwice_airflow.instants import to_instant


class TriggerDagRunOperator(BaseOperator):
    works_after_execute = True
    template_fields = (
        "trigger_dag_id",
        "trigger_run_id",
        "logical_date",
        "conf",
        "wait_for_completion",
        "skip_when_already_exists",
    )

    def __init__(
        self,
        *,
        trigger_dag_id: str,
        trigger_run_id: str | None = None,
        conf: dict[str, Any] | str | None = None,
        logical_date: str | datetime | None = NOTSET,
        reset_dag_run: bool = False,
        wait_for_completion: bool = False,
        poke_interval: float = 60,
        allowed_states: list[str] | None = None,
        failed_states: list[str] | None = None,
        skip_when_already_exists: bool = False,
        fail_when_dag_is_paused: bool = False,
        deferrable: bool | None = None,
        note: str | None = None,
        openlineage_inject_parent_info: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if logical_date is not NOTSET and not isinstance(logical_date, str | datetime | None):
            kind = type(logical_date).__name__
            raise TypeError(f"Expected str, datetime.datetime, or None for parameter 'logical_date'. Got {kind}")
        if fail_when_dag_is_paused:
            raise NotImplementedError("Setting `fail_when_dag_is_paused` not yet supported for Airflow 3.x")
        self.trigger_dag_id, self.trigger_run_id = trigger_dag_id, trigger_run_id
        self.conf, self.logical_date = conf, logical_date
        self.reset_dag_run, self.skip_when_already_exists = reset_dag_run, skip_when_already_exists
        self.wait_for_completion, self.poke_interval = wait_for_completion, poke_interval
        self.allowed_states = [DagRunState(state).value for state in allowed_states or ["success"]]
        self.failed_states = [
            DagRunState(state).value for state in (["failed"] if failed_states is None else failed_states)
        ]
        self.deferrable = default_deferrable(deferrable)

    def execute(self, context: Context) -> None:
        run_id = self._trigger()
        context["ti"].xcom_push("trigger_run_id", run_id)
        if not self.wait_for_completion:
            return
        ends = self.allowed_states + self.failed_states
        if self.deferrable:
            trigger = DagStateTrigger(self.trigger_dag_id, ends, run_ids=[run_id], poll_interval=self.poke_interval)
            self.defer(trigger=trigger, method_name="execute_complete")

        def look() -> waits.Done[str] | None:
            state = context["ti"].get_dagrun_state(self.trigger_dag_id, run_id)
            return waits.Done(state) if state in ends else None

        self.log.info("Waiting for the run %s of %s to end.", run_id, self.trigger_dag_id)
        state = waits.repeat(look, lambda: time.sleep(max(self.poke_interval, 0.1)), paused=True)
        if state in self.failed_states:
            raise AirflowFailException(f"The run {run_id} of {self.trigger_dag_id} ended as {state}.")

    def execute_complete(self, context: Context, event: tuple[str, dict[str, Any]]) -> None:
        _, data = event
        if failed := [run_id for run_id in data["run_ids"] if data[run_id] in self.failed_states]:
            raise AirflowException(
                f"{self.trigger_dag_id} failed with failed states {self.failed_states} for run_ids {failed}"
            )

    def _trigger(self) -> str:
        date = timezone.utcnow() if self.logical_date is NOTSET else self.logical_date
        date = timezone.parse(date) if isinstance(date, str) else date
        try:
            conf = json.loads(self.conf if self.conf and isinstance(self.conf, str) else json.dumps(self.conf or {}))
        except (TypeError, ValueError):
            raise ValueError(f"conf parameter should be JSON Serializable: {self.conf}") from None
        suffix = "" if date else "_" + "".join(random.choices(string.ascii_letters + string.digits, k=8))
        run_id = str(self.trigger_run_id or f"manual__{(date or timezone.utcnow()).isoformat()}{suffix}")
        answer = host.call(
            "triggerDagRun",
            dagId=self.trigger_dag_id,
            runId=run_id,
            logicalDate=to_instant(date),
            conf=conf,
            reset=bool(self.reset_dag_run),
        )
        if answer == "no-such-dag":
            raise DagNotFound(f"Dag with dag_id: '{self.trigger_dag_id}' not found")
        if answer == "exists":
            problem = f"{self.trigger_dag_id} already has a run with this id or logical date."
            raise AirflowSkipException(problem) if self.skip_when_already_exists else AirflowFailException(problem)
        self.log.info("Triggered the run %s of %s.", run_id, self.trigger_dag_id)
        return run_id
