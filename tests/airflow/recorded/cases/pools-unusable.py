"""A task stays scheduled if its pool is missing, closed, or smaller than its `pool_slots`."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("pools_unusable"):

    @task
    def work():
        return 1

    work.override(task_id="missing", pool="no_such_pool")() >> work.override(task_id="after")()
    work.override(task_id="closed", pool="closed")()
    work.override(task_id="too_wide", pool="narrow", pool_slots=2)()
    work.override(task_id="fits", pool="narrow")()
    EmptyOperator(task_id="empty_needs_no_slot", pool="closed")
