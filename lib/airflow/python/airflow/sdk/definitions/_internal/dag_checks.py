"""What makes a DAG an import error."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from airflow.exceptions import AirflowDagCycleException, ParamValidationError
from airflow.sdk.exceptions import FailFastDagInvalidTriggerRule
from airflow.sdk.states import TriggerRule
from runtwice.refusal import Unsupported

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.definitions.dag import DAG

MAX_TASKS = 10_000


def check_arguments(dag: DAG) -> None:
    for name, kind in (("description", str), ("dagrun_timeout", timedelta)):
        if not isinstance(value := getattr(dag, name), kind | None):
            raise TypeError(f"{name!r} must be {kind} (got {value!r})")
    if any(len(tag) > 100 for tag in dag.tags):
        raise ValueError("tag cannot be longer than 100 characters")
    for owner, link in dag.owner_links.items():
        parts = urlsplit(link)
        if not (parts.path if parts.scheme == "mailto" else parts.scheme and parts.netloc):
            raise ValueError(f"The link {link!r} of the owner {owner!r} is neither a URL nor a mailto: address.")
    if (limit := dag.timetable.active_runs_limit) is not None and dag.max_active_runs > limit:
        raise ValueError(f"Invalid max_active_runs: {type(dag.timetable).__name__} requires max_active_runs <= {limit}")
    if not dag.timetable.can_be_scheduled:
        return
    if dag.catchup and not dag.start_date:
        raise ValueError("start_date is required when catchup=True")
    try:
        dag.params.validate()
    except ParamValidationError as error:
        raise ValueError(f"Dag {dag.dag_id!r} has a schedule, so each of its params needs a valid default.") from error


def check_new_task(dag: DAG, task: AbstractOperator) -> None:
    if len(dag.task_dict) >= MAX_TASKS:
        raise Unsupported(f"A DAG in this simulator has at most {MAX_TASKS:,} tasks.")
    if dag.fail_fast and task.trigger_rule not in (TriggerRule.ALL_SUCCESS, TriggerRule.ALL_DONE_SETUP_SUCCESS):
        raise FailFastDagInvalidTriggerRule("A 'fail_fast' dag can only have the trigger rule all_success")


def check_setups(dag: DAG) -> None:
    for task in dag.tasks:
        if task.on_failure_fail_dagrun and not task.is_teardown:
            raise ValueError(
                f"Cannot set on_failure_fail_dagrun for '{task.task_id}' because it is not a teardown task."
            )
        for after in task.downstream_list if task.is_setup else ():
            if not after.is_teardown and after.trigger_rule != TriggerRule.ALL_SUCCESS:
                raise ValueError("Setup tasks must be followed with trigger rule ALL_SUCCESS.")


def check_cycle(dag: DAG) -> None:
    """Walks depth first, without recursion, since a chain may be thousands of tasks long."""
    finished: set[str] = set()
    for root in dag.tasks:
        path = {root.task_id: iter(root.downstream_list)}
        while path:
            task_id = next(reversed(path))
            after = next(path[task_id], None)
            if after is None:
                finished.add(path.popitem()[0])
            elif after.task_id in path:
                error = AirflowDagCycleException(f"Cycle detected in Dag: {dag.dag_id}. Faulty task: {task_id}")
                error.line = dag.task_dict[task_id].line
                raise error
            elif after.task_id not in finished:
                path[after.task_id] = iter(after.downstream_list)
