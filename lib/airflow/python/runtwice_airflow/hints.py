"""What to write instead of a spelling that Airflow 3 removed."""

import re

_STANDARD = "airflow.providers.standard"
_SQL = "airflow.providers.common.sql"


def _import(module: str, name: str) -> str:
    return f"Write `from {module} import {name}`."


_EMPTY = "DummyOperator is now EmptyOperator. " + _import(f"{_STANDARD}.operators.empty", "EmptyOperator")
_SQL_OPERATOR = _import(f"{_SQL}.operators.sql", "SQLExecuteQueryOperator") + " Its connection is `conn_id`."
_S3_SENSOR = _import("airflow.providers.amazon.aws.sensors.s3", "S3KeySensor")
_S3_HOOK = _import("airflow.providers.amazon.aws.hooks.s3", "S3Hook")
_SUB_DAGS = "SubDAGs are gone. Use a task group: `from airflow.sdk import TaskGroup`."

_REMOVED_MODULES = {
    "airflow.operators.dummy": _EMPTY,
    "airflow.operators.dummy_operator": _EMPTY,
    "airflow.operators.python_operator": _import(f"{_STANDARD}.operators.python", "PythonOperator"),
    "airflow.operators.bash_operator": _import(f"{_STANDARD}.operators.bash", "BashOperator"),
    "airflow.operators.branch_operator": _import(f"{_STANDARD}.operators.branch", "BaseBranchOperator"),
    "airflow.operators.dagrun_operator": _import(f"{_STANDARD}.operators.trigger_dagrun", "TriggerDagRunOperator"),
    "airflow.operators.latest_only_operator": _import(f"{_STANDARD}.operators.latest_only", "LatestOnlyOperator"),
    "airflow.operators.postgres_operator": _SQL_OPERATOR,
    "airflow.providers.postgres.operators": _SQL_OPERATOR,
    "airflow.operators.sql": f"Import it from `{_SQL}.operators.sql`.",
    "airflow.operators.check_operator": _import(f"{_SQL}.operators.sql", "SQLCheckOperator"),
    "airflow.operators.subdag": _SUB_DAGS,
    "airflow.operators.subdag_operator": _SUB_DAGS,
    "airflow.sensors.base_sensor_operator": _import("airflow.sdk", "BaseSensorOperator"),
    "airflow.sensors.sql": _import(f"{_SQL}.sensors.sql", "SqlSensor"),
    "airflow.sensors.sql_sensor": _import(f"{_SQL}.sensors.sql", "SqlSensor"),
    "airflow.sensors.http_sensor": _import("airflow.providers.http.sensors.http", "HttpSensor"),
    "airflow.sensors.s3_key_sensor": _S3_SENSOR,
    "airflow.providers.amazon.aws.sensors.s3_key": _S3_SENSOR,
    "airflow.sensors.external_task_sensor": _import(f"{_STANDARD}.sensors.external_task", "ExternalTaskSensor"),
    "airflow.sensors.time_delta_sensor": _import(f"{_STANDARD}.sensors.time_delta", "TimeDeltaSensor"),
    "airflow.sensors.date_time_sensor": _import(f"{_STANDARD}.sensors.date_time", "DateTimeSensor"),
    "airflow.hooks.base_hook": _import("airflow.sdk", "BaseHook"),
    "airflow.hooks.postgres_hook": _import("airflow.providers.postgres.hooks.postgres", "PostgresHook"),
    "airflow.hooks.http_hook": _import("airflow.providers.http.hooks.http", "HttpHook"),
    "airflow.hooks.S3_hook": _S3_HOOK,
    "airflow.hooks.dbapi": _import(f"{_SQL}.hooks.sql", "DbApiHook"),
    "airflow.contrib": f"`airflow.contrib` is gone. Its classes are in providers, most of them in `{_STANDARD}`.",
}

_REMOVED_CONTEXT = {
    "execution_date": "`logical_date`",
    "next_execution_date": "`data_interval_end`",
    "prev_execution_date": "`prev_data_interval_start_success`",
    "prev_execution_date_success": "`prev_data_interval_start_success`",
    "prev_ds": "`macros.ds_add(ds, -1)` (for a daily DAG)",
    "next_ds": "`macros.ds_add(ds, 1)` (for a daily DAG)",
    "yesterday_ds": "`macros.ds_add(ds, -1)`",
    "tomorrow_ds": "`macros.ds_add(ds, 1)`",
    "triggering_dataset_events": "`triggering_asset_events`",
}

# Each is the type of an error, a word that its message quotes, and the advice.
_REMOVED_WORDS: list[tuple[type[BaseException], str, str]] = [
    (ImportError, "days_ago", "Give a fixed date, such as `start_date=datetime(2026, 1, 1)`."),
    (ImportError, "apply_defaults", "Delete the import and `@apply_defaults`: every operator gets its defaults now."),
    (ImportError, "chain", _import("airflow.sdk", "chain")),
    (ImportError, "cross_downstream", _import("airflow.sdk", "cross_downstream")),
    (ImportError, "DummyOperator", _EMPTY),
    (ImportError, "PostgresOperator", _SQL_OPERATOR),
    (ImportError, "SimpleHttpOperator", "SimpleHttpOperator is now HttpOperator."),
    (TypeError, "schedule_interval", "Write `schedule=` instead of `schedule_interval=`."),
    (TypeError, "timetable", "Write `schedule=` instead of `timetable=`."),
    (TypeError, "concurrency", "Write `max_active_tasks=` instead of `concurrency=`."),
    (TypeError, "fail_stop", "Write `fail_fast=` instead of `fail_stop=`."),
    (TypeError, "default_view", "Delete `default_view`."),
    (TypeError, "orientation", "Delete `orientation`."),
    (TypeError, "provide_context", "Delete `provide_context=True`: a function gets the context keys that it names."),
    (TypeError, "task_concurrency", "Write `max_active_tis_per_dag=` instead of `task_concurrency=`."),
    (TypeError, "xcom_push", "Write `do_xcom_push=` instead of `xcom_push=`."),
    (TypeError, "default_var", "With `airflow.sdk.Variable`, write `default=` instead of `default_var=`."),
    (ValueError, "none_failed_or_skipped", 'Write `trigger_rule="none_failed_min_one_success"`.'),
    (ValueError, "dummy", 'Write `trigger_rule="always"`.'),
    (AttributeError, "NONE_FAILED_OR_SKIPPED", "Write `TriggerRule.NONE_FAILED_MIN_ONE_SUCCESS`."),
    (AttributeError, "DUMMY", "Write `TriggerRule.ALWAYS`."),
    (Exception, "smart", 'Smart sensors are gone. Write `deferrable=True`, or `mode="reschedule"`.'),
]


def for_error(error: BaseException) -> str | None:
    if isinstance(error, ModuleNotFoundError):
        return _REMOVED_MODULES.get(error.name or "")
    message = error.args[0] if error.args and isinstance(error.args[0], str) else ""
    quoted = [message] if isinstance(error, KeyError) else re.findall(r"'(\w+)'", message[:2000])
    for kind, word, advice in _REMOVED_WORDS:
        if isinstance(error, kind) and word in quoted:
            return advice
    for word in quoted:
        if instead := _REMOVED_CONTEXT.get(word.removesuffix("_nodash")):
            return f"Airflow 3 has no `{word}`. Use {instead}."
    return None
