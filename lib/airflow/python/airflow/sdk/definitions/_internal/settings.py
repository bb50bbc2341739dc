"""The arguments that every operator takes."""

import warnings
from collections.abc import Callable
from datetime import datetime, timedelta
from types import NoneType
from typing import Any

from airflow.configuration import conf
from airflow.sdk import timezone
from airflow.sdk.definitions._internal.types import as_list
from airflow.sdk.states import TriggerRule, WeightRule
from runtwice.refusal import refuse

type Callbacks = Callable[..., Any] | list[Callable[..., Any]] | None


class TaskSettings:
    retries: int = 0
    retry_delay: timedelta = timedelta(seconds=300)
    retry_exponential_backoff: bool = False
    max_retry_delay: timedelta | None = None
    execution_timeout: timedelta | None = None
    trigger_rule: TriggerRule = TriggerRule.ALL_SUCCESS
    start_date: datetime | None = None
    end_date: datetime | None = None
    depends_on_past: bool = False
    ignore_first_depends_on_past: bool = False
    wait_for_past_depends_before_skipping: bool = False
    wait_for_downstream: bool = False
    pool: str = "default_pool"
    pool_slots: int = 1
    priority_weight: int = 1
    weight_rule: WeightRule = WeightRule.DOWNSTREAM
    max_active_tis_per_dag: int | None = None
    max_active_tis_per_dagrun: int | None = None
    do_xcom_push: bool = True
    multiple_outputs: bool = False
    map_index_template: str | None = None
    on_execute_callback: Callbacks = None
    on_success_callback: Callbacks = None
    on_failure_callback: Callbacks = None
    on_retry_callback: Callbacks = None
    on_skipped_callback: Callbacks = None
    pre_execute_hook: Callable[..., Any] | None = None
    post_execute_hook: Callable[..., Any] | None = None
    inlets: Any = ()
    outlets: Any = ()
    allow_nested_operators: bool = True

    # These change nothing about a run.
    task_display_name: str | None = None
    owner: str = "airflow"
    email: str | list[str] | None = None
    email_on_retry: bool = True
    email_on_failure: bool = True
    queue: str = "default"
    run_as_user: str | None = None
    executor: str | None = None
    executor_config: dict[str, Any] | None = None
    resources: dict[str, Any] | None = None
    sla: timedelta | None = None
    logger_name: str | None = None
    doc: str | None = None
    doc_md: str | None = None
    doc_json: str | None = None
    doc_yaml: str | None = None
    doc_rst: str | None = None


DEFAULTS = {name: value for name, value in vars(TaskSettings).items() if not name.startswith("_")}

# `pre_execute` and `post_execute` are also methods, so the arguments are kept under other names.
ATTRIBUTES = {name.removesuffix("_hook"): name for name in DEFAULTS}

_LISTS = {"inlets", "outlets", *(name for name in DEFAULTS if name.endswith("_callback"))}
_TYPES: dict[str, type] = {
    **{name: type(value) for name, value in DEFAULTS.items() if type(value) in (bool, int, str)},
    "max_active_tis_per_dag": int,
    "max_active_tis_per_dagrun": int,
    "map_index_template": str,
    "task_display_name": str,
    "doc": str,
    "doc_md": str,
}


def resolve_settings(given: dict[str, Any], task: str) -> dict[str, Any]:
    """Check the arguments, and return what to set over `TaskSettings`. `task` is `dag_id.task_id`, for messages."""
    settings = conf.cached(_configured_defaults).copy()
    settings["executor_config"] = {}
    for name in _LISTS:
        settings[name] = []
    for name, value in given.items():
        converted = _convert(name, value, task)
        if converted is not None and not isinstance(converted, _TYPES.get(name, object)):
            raise TypeError(f"{name!r} has an invalid type {type(value)} with value {value}, expected {_TYPES[name]}")
        settings[ATTRIBUTES[name]] = converted
    if settings.get("wait_for_downstream"):
        settings["depends_on_past"] = True
    return settings


def _configured_defaults() -> dict[str, Any]:
    timeout = conf.get("core", "default_task_execution_timeout")
    return {
        "execution_timeout": timedelta(seconds=conf.getint("core", "default_task_execution_timeout"))
        if timeout
        else None,
        "retries": conf.getint("core", "default_task_retries"),
        "retry_delay": timedelta(seconds=conf.getint("core", "default_task_retry_delay")),
        "weight_rule": WeightRule(conf.get("core", "default_task_weight_rule")),
        "owner": conf.get("operators", "default_owner"),
    }


def _convert(name: str, value: Any, task: str) -> Any:
    is_duration = issubclass(type(value), (timedelta, NoneType))
    match name:
        case "retries":
            try:
                return int(value or 0)
            except (TypeError, ValueError):
                raise TypeError(f"'retries' type must be int, not {type(value).__name__}") from None
        case "retry_delay" | "max_retry_delay" if not is_duration:
            return timedelta(seconds=value)
        case "execution_timeout" if not is_duration:
            raise ValueError(f"execution_timeout must be timedelta object but passed as type: {type(value)}")
        case "trigger_rule":
            if value not in TriggerRule:
                rules = [rule.value for rule in TriggerRule]
                raise ValueError(f"The trigger_rule must be one of {rules},'{task}'; received '{value}'.")
            return TriggerRule(value)
        case "weight_rule":
            if not isinstance(value, str):
                refuse("A custom `weight_rule`")
            if value not in WeightRule:
                raise ValueError(f"Unknown priority strategy {value}")
            return WeightRule(value)
        case "start_date" | "end_date":
            return timezone.convert_to_utc(value)
        case "pool" if value is None:
            return DEFAULTS["pool"]
        case "pool_slots" if value < 1:
            raise ValueError(f"pool slots for {task} cannot be less than 1")
        case _ if name in _LISTS:
            return as_list(value)
        case "executor" if value not in (None, "LocalExecutor"):
            refuse("The argument `executor`")
        case "sla" if value is not None:
            warnings.warn("`sla` has no effect: SLAs were removed in Airflow 3.", stacklevel=2)
    return value
