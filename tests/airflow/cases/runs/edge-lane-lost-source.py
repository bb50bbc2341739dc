"""Mapped groups and tasks whose source fails, skips or is empty, under lenient rules."""

from datetime import datetime

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG(dag_id="edge_lane_lost_source", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def source(how):
        if how == "fails":
            raise ValueError(how)
        if how == "skips":
            raise AirflowSkipException
        return []

    @task(trigger_rule="all_done")
    def echo(n):
        return n

    for how in ("fails", "skips", "empty"):

        @task_group(group_id=f"lane_{how}")
        def lane(n):
            echo(n) >> EmptyOperator(task_id="after", trigger_rule="all_done")

        items = source.override(task_id=how)(how)
        lane.expand(n=items) >> EmptyOperator(task_id=f"end_{how}", trigger_rule="none_failed")
        echo.override(task_id=f"echo_{how}").expand(n=items)
