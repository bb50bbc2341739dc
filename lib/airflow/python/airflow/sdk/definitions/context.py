from contextvars import ContextVar
from typing import Any, NamedTuple

from runtwice import host

Context = dict[str, Any]

# A `@task` function that names one of these gets it from the context, so it need not be passed.
KNOWN_CONTEXT_KEYS = frozenset(
    """
    conn dag dag_run data_interval_end data_interval_start ds ds_nodash exception expanded_ti_count inlet_events inlets
    logical_date macros map_index_template outlet_events outlets params prev_data_interval_end_success
    prev_data_interval_start_success prev_end_date_success prev_start_date_success reason run_id start_date task
    task_instance task_instance_key_str task_reschedule_count templates_dict test_mode ti triggering_asset_events
    try_number ts ts_nodash ts_nodash_with_tz var
    """.split()  # noqa: SIM905
)

current_context: ContextVar[Context | None] = ContextVar("current_context", default=None)


def get_current_context() -> Context:
    if (context := current_context.get()) is None:
        raise RuntimeError(
            "Current context was requested but no context was found! Are you running within an Airflow task?"
        )
    return context


class AirflowParsingContext(NamedTuple):
    dag_id: str | None
    task_id: str | None


def get_parsing_context() -> AirflowParsingContext:
    """A file uses this to skip building the DAGs that a task does not need."""
    task = host.call("runningTask") or {}
    return AirflowParsingContext(task.get("dagId"), task.get("taskId"))
