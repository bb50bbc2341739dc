"""Fits Airflow into the interpreter. `runtwice/make_snapshot.py` calls `install` just before the snapshot."""

from airflow.exceptions import AirflowTaskTimeout
from airflow.sdk.definitions.context import current_context
from runtwice import errors, host, lacking, modules, runaway
from runtwice_airflow import dag_file, hints, lacking_names, legacy, warm_up


def _stop_runaway(*_: object) -> None:
    context = current_context.get()
    if context and context["task"].execution_timeout:
        raise AirflowTaskTimeout("Timeout: the task was still computing at its execution_timeout")
    runaway.stop()


def install() -> None:
    errors.hint_for = hints.for_error
    host.interruptions["execution-timeout"] = lambda: AirflowTaskTimeout(
        "Timeout: the task ran for longer than its execution_timeout"
    )
    runaway.install(_stop_runaway)
    modules.folders.append(dag_file.PLUGINS_FOLDER)
    legacy.install()
    lacking.install(lacking_names.LACKING)
    warm_up.warm_up()
