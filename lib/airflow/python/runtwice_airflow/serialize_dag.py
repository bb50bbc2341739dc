"""Describes a file's DAGs to the scheduler: `ParseResult` in serialized-dag.ts."""

import importlib
import inspect
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any

from airflow.exceptions import ParamValidationError, SerializationError
from airflow.sdk import DAG, Asset, AssetAll, AssetAny, BaseOperator, Param, TaskGroup, TriggerRule, WeightRule
from airflow.sdk.bases.sensor import sensor_settings
from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
from airflow.sdk.definitions._internal.defaults import parameters_of
from airflow.sdk.definitions._internal.json_schema import unknown_types
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.exceptions import ValidationError
from airflow.timetables.base import Timetable
from runtwice import errors, process
from runtwice_airflow import triggerer
from runtwice_airflow.dag_file import DagFile
from runtwice_airflow.instants import to_instant, zone_name

type Json = dict[str, Any]


def describe_dags(file: DagFile) -> Json:
    result: Json = {"dags": [], "error": errors.describe(file.error) if file.error else None}
    for dag in file.dags.values():
        try:
            dag.validate()
            dag.check_cycle()
            result["dags"].append(_dag(dag))
        except BaseException as error:
            line = getattr(error, "line", None) or dag.line
            result = {"dags": [], "error": errors.describe(error, fallback=(file.name, line))}
            break
    return result | {"warnings": [{"message": text, "line": line} for text, line in process.current.warnings.items()]}


def check_params(file: DagFile, dag_id: str, conf: Json) -> Json | None:
    if file.error:
        return errors.describe(file.error)
    params = file.dag(dag_id).params.copy()
    try:
        params.update(conf)
        params.validate()
    except ParamValidationError as error:
        return errors.describe(error)
    return None


def _seconds(duration: timedelta | float | None) -> float | None:
    return duration.total_seconds() if isinstance(duration, timedelta) else duration


def _doc(text: str | None) -> str | None:
    return inspect.cleandoc(text) if text else None


def _dag(dag: DAG) -> Json:
    timetable = dag.timetable
    if not isinstance(dag.catchup, bool):
        raise ValidationError(f"catchup must be True or False, not {dag.catchup!r}")
    inlets = [inlet for task in dag.tasks for inlet in task.inlets if isinstance(inlet, Asset)]
    outlets = [outlet for task in dag.tasks for outlet in task.outlets]
    rare = {
        "inlets": [inlet.key for inlet in inlets],
        "watchers": list(_watchers([timetable.asset_condition, *inlets, *outlets])),
    }
    return {
        **{name: items for name, items in rare.items() if items},
        "dagId": dag.dag_id,
        "displayName": dag.dag_display_name,
        "description": dag.description,
        "doc": _doc(dag.doc_md),
        "tags": sorted(dag.tags),
        "scheduleText": dag.schedule if isinstance(dag.schedule, str) else timetable.summary if dag.schedule else None,
        "timetable": _timetable(timetable),
        "assetCondition": timetable.asset_condition.describe() if timetable.asset_condition else None,
        "timezone": zone_name(dag.timezone),
        "startDate": to_instant(dag.start_date),
        "endDate": to_instant(dag.end_date),
        "catchup": dag.catchup,
        "maxActiveRuns": dag.max_active_runs,
        "maxActiveTasks": dag.max_active_tasks,
        "maxConsecutiveFailedRuns": dag.max_consecutive_failed_dag_runs,
        "runTimeout": _seconds(dag.dagrun_timeout),
        "failFast": dag.fail_fast,
        "hasSuccessCallback": bool(dag.on_success_callback),
        "hasFailureCallback": bool(dag.on_failure_callback),
        "params": [_param(name, dag.params.get_param(name)) for name in dag.params],
        "tasks": [_task(task) for task in dag.tasks],
        "groups": [_group(group) for group in dag.task_group_dict.values()],
        "labels": [{"from": start, "to": end, "label": str(label)} for (start, end), label in dag.edge_labels.items()],
    }


def _timetable(timetable: Timetable) -> Json:
    if timetable._is_built_in():
        return timetable.describe()
    importlib.import_module("runtwice_airflow.custom_timetable").as_scheduler_has_it(timetable)
    return {"kind": "custom"}


def _watchers(assets: Iterable[object]) -> Iterator[Json]:
    for asset in assets:
        if isinstance(asset, AssetAll | AssetAny):
            yield from _watchers(asset.objects)
        elif isinstance(asset, Asset):
            for watcher in asset.watchers:
                state = triggerer.pack_trigger(watcher.trigger)["state"]
                yield {"asset": asset.key, "name": watcher.name, "state": state}


def _param(name: str, param: Param) -> Json:
    for kind in unknown_types(param.schema):
        raise SerializationError(f"The param {name} has the type {kind!r}, which JSON Schema does not have.")
    default = {} if param.value is NOTSET else {"value": param.value}
    return {"name": str(name), "description": param.description, "schema": param.schema, **default}


def _group(group: TaskGroup) -> Json:
    return {
        "groupId": group.group_id,
        "label": group.label,
        "tooltip": _doc(group.tooltip) or "",
        "parentId": group.parent_group.group_id if group.parent_group else None,
        "expansion": group.expand_input.describe() if group.expand_input else None,
    }


def _task(task: AbstractOperator) -> Json:
    for name in parameters_of(BaseOperator).intersection(task.template_fields) - {"email"}:
        raise SerializationError(
            f"{name!r} is one of BaseOperator's own fields, so {task.task_type} cannot template it."
        )
    runs_code = task.on_execute_callback or task.on_success_callback or task.outlets or task.inlets
    return {
        "taskId": task.task_id,
        "displayName": task.label,
        "operator": task.operator_name,
        "line": task.line,
        "doc": _doc(task.doc_md or task.doc),
        "groupId": task.task_group.group_id if task.task_group else None,
        "upstream": sorted(task.upstream_task_ids),
        "downstream": sorted(task.downstream_task_ids),
        "triggerRule": TriggerRule(task.trigger_rule).value,
        "retries": int(task.retries or 0),
        "retryDelay": _seconds(task.retry_delay) or 0,
        "retryExponentialBackoff": bool(task.retry_exponential_backoff),
        "maxRetryDelay": _seconds(task.max_retry_delay),
        "executionTimeout": None if task.works_after_execute else _seconds(task.execution_timeout),
        "startDate": to_instant(task.start_date),
        "endDate": to_instant(task.end_date),
        "pool": task.pool,
        "poolSlots": task.pool_slots,
        "priorityWeight": task.priority_weight,
        "weightRule": WeightRule(task.weight_rule).value,
        "dependsOnPast": bool(task.depends_on_past),
        "ignoreFirstDependsOnPast": bool(task.ignore_first_depends_on_past),
        "waitForPastDependsBeforeSkipping": bool(task.wait_for_past_depends_before_skipping),
        "waitForDownstream": bool(task.wait_for_downstream),
        "maxActiveTisPerDag": task.max_active_tis_per_dag,
        "maxActiveTisPerDagrun": task.max_active_tis_per_dagrun,
        "isSetup": task.is_setup,
        "isTeardown": task.is_teardown,
        "onFailureFailDagrun": task.on_failure_fail_dagrun,
        "isEmpty": task.inherits_from_empty_operator and not runs_code,
        "canSkipDownstream": task.inherits_from_skipmixin,
        "expansion": task.expand_input.describe() if task.expand_input else None,
        "sensor": sensor_settings(task) | {"deferrable": getattr(task, "deferrable", False) is True}
        if task.is_sensor
        else None,
        "outlets": [outlet.key for outlet in task.outlets if isinstance(outlet, Asset)],
    }
