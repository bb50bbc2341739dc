"""Runs one try of one task, in the order that Airflow's task runner does."""

import contextlib
import os
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from airflow.exceptions import AirflowSkipException, AirflowTaskTimeout, DownstreamTasksSkipped
from airflow.sdk import BaseOperator, BaseSensorOperator, TaskInstanceState
from airflow.sdk.bases.operator import TRIGGER_FAILED, TRIGGER_TIMEOUT
from airflow.sdk.definitions._internal.types import as_list
from airflow.sdk.definitions.context import Context, current_context
from airflow.sdk.execution_time import xcom
from airflow.sdk.execution_time.asset_events import require_active_assets
from airflow.sdk.execution_time.callback_runner import run_to_end
from airflow.sdk.execution_time.context import build_context, context_variables
from airflow.sdk.execution_time.dag_run import DagRun
from airflow.sdk.execution_time.return_value import push_return_value
from airflow.sdk.execution_time.task_instance import RuntimeTaskInstance
from runtwice import host, logs
from runtwice_airflow import triggerer
from runtwice_airflow.callbacks import run_callbacks
from runtwice_airflow.dag_file import DagFile
from runtwice_airflow.instants import from_instant
from runtwice_airflow.outcomes import InjectedFailure, TryOutcome, outcome_of
from runtwice_airflow.rendered_fields import record_fields


def run_try(file: DagFile, request: dict[str, Any]) -> TryOutcome | str:
    try:
        attempt = _Try(file, request)
    except BaseException as error:
        return outcome_of(_cause(error), (file.name, None))
    return attempt.conclude(attempt.execute)


def _cause(error: BaseException | None) -> Any:
    """What really ended the try: a kill counts even if the code swallowed it. If the try is waiting, this halts."""
    if (message := host.call("causeOfDeath")) is None:
        return error
    return InjectedFailure(message).with_traceback(error.__traceback__ if error else None)


class _Try:
    def __init__(self, file: DagFile, request: dict[str, Any]) -> None:
        self.request = request
        run = DagRun.from_host(request["run"], request["assetEvents"])
        self.declared = file.dag(run.dag_id).get_task(request["taskId"])
        self.place = (file.name, self.declared.line)
        self.ti = ti = RuntimeTaskInstance(self.declared, run, request["mapIndex"])
        ti.try_number, ti.max_tries = request["tryNumber"], request["maxTries"]
        ti.start_date = from_instant(request["startDate"])
        self.context = build_context(ti, request["rescheduleCount"])
        self.task: BaseOperator | None = None
        self.rendered: dict[str, str] = {}

    def execute(self) -> object:
        ti, context = self.ti, self.context
        for key in self.request["staleXcomKeys"]:
            xcom.XCom.delete(key=key, dag_id=ti.dag_id, task_id=ti.task_id, run_id=ti.run_id, map_index=ti.map_index)
        current_context.set(context)
        self.task = task = self.declared.prepare_for_execution(context)
        self.rendered = record_fields(task)
        if self.rendered:
            host.call("rendered", fields=self.rendered, mapIndexLabel=None)
        require_active_assets([*task.inlets, *task.outlets])
        os.environ.update(context_variables(context))
        if task.pre_execute_hook:
            run_to_end(task.pre_execute_hook, context, context)
        run_to_end(task.pre_execute, context, context)
        run_callbacks("execute", as_list(task.on_execute_callback), context)
        self._inject_fault("before")
        if task.execution_timeout and task.execution_timeout.total_seconds() <= 0:
            raise AirflowTaskTimeout
        if resume := self.request.get("resume"):
            return _resume(task, resume, context)
        return task.execute(context=context)

    def conclude(self, work: Callable[[], object]) -> TryOutcome | str:
        """Do the rest of the task's work, and all that follows it."""
        error, outcome = None, {}
        try:
            outcome = self._succeed(work)
        except host.Halt as halt:
            halt.resume = self._resumption(halt.resume)
            error = halt
        except BaseException as raised:
            error = raised
        try:
            error = _cause(error)
        except host.Halt as waiting:
            raise (error if isinstance(error, host.Halt) else waiting) from None
        logs.finish_lines()
        if error:
            outcome = outcome_of(error, self.place)
        self._finalize(outcome, error)
        return outcome

    def _resumption(self, loop: Callable[[], object] | None) -> Callable[[], TryOutcome | str] | None:
        """How to go on from a wait. If the waiting loop is not all of `execute`, the code around it needs a replay."""
        if loop is None:
            return None
        if getattr(type(self.task), "execute", None) is BaseSensorOperator.execute and "resume" not in self.request:
            return lambda: self.conclude(loop)

        def finish_loop() -> str:
            try:
                loop()
            except host.Halt as halt:
                if halt.resume:
                    halt.resume = self._resumption(halt.resume)
                    raise
            except BaseException:  # The replay raises it again, inside the code that may catch it.
                pass
            return "replay"

        return finish_loop

    def _succeed(self, work: Callable[[], object]) -> TryOutcome:
        skip = None
        try:
            result = self._work_with_hooks(work)
            self._inject_fault("after")
            push_return_value(self.ti, self.declared, result)
        except DownstreamTasksSkipped as skipped:
            self._inject_fault("after")
            skip = {"by": skipped.by, "taskIds": skipped.tasks}
        events = self.context["outlet_events"].describe(self.ti.task.outlets)
        return {"kind": "success", "skip": skip, "assetEvents": events}

    def _work_with_hooks(self, work: Callable[[], object]) -> object:
        try:
            result = work()
        except AirflowTaskTimeout:
            if self.task:
                self.task.on_kill()
            raise
        except Exception:
            with contextlib.suppress(Exception):
                self._label_map_index()
            raise
        if (task := self.task) and (not task.works_after_execute or "resume" in self.request):
            if task.post_execute_hook:
                run_to_end(task.post_execute_hook, self.context, self.context, result)
            run_to_end(task.post_execute, self.context, self.context)
        self._label_map_index()
        return result

    def _label_map_index(self) -> None:
        if (template := self.context.get("map_index_template")) is not None:
            label = str(self.declared.get_template_env().from_string(template).render(self.context))
            self.ti.rendered_map_index = label
            host.call("rendered", fields=self.rendered, mapIndexLabel=label)

    def _inject_fault(self, when: str) -> None:
        fault = self.request.get("fault")
        if fault and fault["when"] == when:
            if fault["effect"] == "skip":
                raise AirflowSkipException(fault["message"]).because("fault")
            raise InjectedFailure(fault["message"])

    def _finalize(self, outcome: TryOutcome, error: BaseException | None) -> None:
        ti, kind = self.ti, outcome["kind"]
        if kind == "failed" and outcome["retryable"] and ti.try_number <= ti.max_tries:
            kind = "up_for_retry"
        if callback := {"success": "success", "skipped": "skipped", "failed": "failure", "up_for_retry": "retry"}.get(
            kind
        ):
            ti.state, ti.end_date = TaskInstanceState(kind), datetime.now(UTC)
            current_context.set(None)
            self.context["exception"] = error if outcome["kind"] == "failed" else None
            run_callbacks(callback, as_list(getattr(ti.task, f"on_{callback}_callback")), self.context)


def _resume(task: BaseOperator, resume: dict[str, Any], context: Context) -> object:
    state, result = triggerer.unpack(resume["deferral"]["state"]), resume["result"]
    if result["kind"] == "event":
        kwargs = {**(state["kwargs"] or {}), "event": triggerer.unpack(result["payload"])}
        return task.resume_execution(state["method"], kwargs, context)
    if result["kind"] == "timeout":
        return task.resume_execution(TRIGGER_FAILED, {"error": TRIGGER_TIMEOUT}, context)
    failure = {"error": "Trigger failure", "traceback": [result["error"]["traceback"]]}
    return task.resume_execution(TRIGGER_FAILED, failure, context)
