"""Runs the callbacks of tasks and DAGs. One that fails is logged, and changes nothing else."""

from collections.abc import Callable, Iterable
from typing import Any

from airflow.sdk.definitions._internal.types import as_list
from airflow.sdk.definitions.context import Context
from airflow.sdk.execution_time.callback_runner import run_to_end
from airflow.sdk.execution_time.context import build_context
from airflow.sdk.execution_time.dag_run import DagRun
from airflow.sdk.execution_time.task_instance import RuntimeTaskInstance
from airflow.sdk.states import TaskInstanceState
from runtwice import host, logs
from runtwice_airflow.dag_file import DagFile


def run_callbacks(kind: str, callbacks: Iterable[Callable[[Context], object]], context: Context) -> None:
    for callback in callbacks:
        name = getattr(callback, "__name__", type(callback).__name__)
        host.call("callback", kind=kind, name=name)
        try:
            run_to_end(callback, context, context)
        except host.Halt:
            raise
        except BaseException as error:
            logs.write_failure(f"The callback {name} failed", error)
        logs.finish_lines()


def run_dag_callback(file: DagFile, run: dict[str, Any], reason: str) -> None:
    if file.error:
        logs.write_failure("The DAG's callback cannot run", file.error)
        return
    dag, dag_run = file.dag(run["dagId"]), DagRun.from_host(run)
    context: Context = {"dag": dag, "run_id": dag_run.run_id}
    instances = host.call("taskInstances", dagId=dag.dag_id, runIds=[dag_run.run_id], logicalDates=None, taskIds=None)
    # Airflow lends the callback the context of the run's last task instance.
    if last := next((instance for instance in reversed(instances) if dag.has_task(instance["taskId"])), None):
        ti = RuntimeTaskInstance(dag.get_task(last["taskId"]), dag_run, last["mapIndex"])
        ti.state = TaskInstanceState(last["state"]) if last["state"] else None
        context = build_context(ti)
    context["reason"] = reason
    kind = "success" if dag_run.state == "success" else "failure"
    run_callbacks(kind, as_list(getattr(dag, f"on_{kind}_callback")), context)
