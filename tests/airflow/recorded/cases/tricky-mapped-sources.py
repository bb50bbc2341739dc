"""Mapping over a task that failed, was skipped, returned nothing, or returned a dictionary."""

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task

with DAG("tricky_mapped_sources"):

    @task
    def source(how):
        if how == "fail":
            raise ValueError
        if how == "skip":
            raise AirflowSkipException
        return {"none": None, "dict": {"a": 1}, "empty": [], "tuple": (1, 2)}[how]

    @task
    def echo(value):
        return repr(value)

    @task(trigger_rule="all_done")
    def collect(values):
        return None if values is None else list(values)

    for how in ("fail", "skip", "none", "dict", "empty", "tuple"):
        values = source.override(task_id=how)(how)
        collect.override(task_id=f"collect_{how}")(echo.override(task_id=f"map_{how}").expand(value=values))
        echo.override(task_id=f"all_done_{how}", trigger_rule="all_done").expand(value=values)
