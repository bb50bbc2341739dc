"""The context that a task's code and templates get."""

from __future__ import annotations

import functools
from datetime import datetime
from typing import Any

from airflow.exceptions import AirflowNotFoundException
from airflow.sdk import timezone
from airflow.sdk.definitions._internal.templater import DATE_FILTERS
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.definitions.connection import Connection
from airflow.sdk.definitions.context import Context
from airflow.sdk.definitions.param import process_params
from airflow.sdk.definitions.variable import Variable
from airflow.sdk.exceptions import AirflowRuntimeError
from airflow.sdk.execution_time import macros
from airflow.sdk.execution_time.asset_events import InletEvents, OutletEvents, triggering_events
from airflow.sdk.execution_time.lazy_value import Proxy
from airflow.sdk.execution_time.task_instance import RuntimeTaskInstance


class _Accessor:
    """Looks a name up as an attribute, so that a template can say `var.value.region`."""

    def __init__(self, look_up: Any) -> None:
        self._look_up = look_up

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in ("_look_up", "template_fields"):
            raise AttributeError(name)
        return self._look_up(name)

    def get(self, name: str, default: Any = NOTSET) -> Any:
        try:
            return self._look_up(name)
        except AirflowRuntimeError:
            return default
        except AirflowNotFoundException:
            return None if default is NOTSET else default


def build_context(ti: RuntimeTaskInstance, reschedule_count: int = 0) -> Context:
    task, run = ti.task, ti._dag_run

    def of_previous(name: str) -> Proxy:
        return Proxy(lambda: timezone.coerce_datetime(getattr(run.previous("success"), name, None)))

    context: Context = {
        "dag": task.dag,
        "inlets": task.inlets,
        "map_index_template": task.map_index_template,
        "outlets": task.outlets,
        "run_id": run.run_id,
        "task": task,
        "task_instance": ti,
        "ti": ti,
        "outlet_events": OutletEvents(),
        "inlet_events": InletEvents(task.inlets),
        "macros": macros,
        "params": process_params(task, run.conf),
        "var": {
            "json": _Accessor(functools.partial(Variable.get, deserialize_json=True)),
            "value": _Accessor(Variable.get),
        },
        "conn": _Accessor(Connection.get),
        "dag_run": run,
        "triggering_asset_events": triggering_events(run.consumed_asset_events),
        "task_instance_key_str": f"{ti.dag_id}__{ti.task_id}__{run.run_id}",
        "task_reschedule_count": reschedule_count,
        "prev_start_date_success": of_previous("start_date"),
        "prev_end_date_success": of_previous("end_date"),
    }
    # A run with no logical date has none of these keys.
    if run.logical_date:
        context |= _date_keys(run.logical_date, run.data_interval_start, run.data_interval_end)
        context |= {
            "task_instance_key_str": f"{ti.dag_id}__{ti.task_id}__{context['ds_nodash']}",
            "prev_data_interval_start_success": of_previous("data_interval_start"),
            "prev_data_interval_end_success": of_previous("data_interval_end"),
        }
    ti._context = context
    return context


@functools.lru_cache(maxsize=64)
def _date_keys(logical_date: datetime, start: datetime | None, end: datetime | None) -> Context:
    """These are immutable, and the same for all the tasks of a run."""
    dates = {"logical_date": logical_date, "data_interval_start": start, "data_interval_end": end}
    texts = {name: render(logical_date) for name, render in DATE_FILTERS.items()}
    return {name: timezone.coerce_datetime(date) for name, date in dates.items()} | texts


def context_variables(context: Context) -> dict[str, str]:
    """The environment variables that Airflow sets for a task."""
    ti = context["ti"]
    values = {
        "DAG_EMAIL": ",".join(email) if isinstance(email := ti.task.email, list) else email,
        "DAG_OWNER": ti.task.owner,
        "DAG_ID": ti.dag_id,
        "TASK_ID": ti.task_id,
        "LOGICAL_DATE": context.get("ts"),
        "TRY_NUMBER": ti.try_number,
        "DAG_RUN_ID": ti.run_id,
    }
    return {f"AIRFLOW_CTX_{name}": str(value) for name, value in values.items() if value}
