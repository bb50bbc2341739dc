"""Mapping over a mapped task counts only the instances that returned a value."""

from datetime import datetime

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task

with DAG(dag_id="edge_map_over_gaps", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def keep(n):
        if n == 2:
            raise AirflowSkipException
        return None if n == 3 else n

    @task
    def echo(n):
        return n

    kept = keep.expand(n=[1, 2, 3, 4])
    echo.override(task_id="strict").expand(n=kept)
    echo.override(task_id="lenient", trigger_rule="none_failed").expand(n=kept)
