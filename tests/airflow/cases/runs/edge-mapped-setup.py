"""A mapped setup with one failed instance: the work is blocked, and the mapped teardown runs."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG(dag_id="edge_mapped_setup", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def prepare(n):
        if n == 2:
            raise ValueError(n)
        return n

    @task
    def release(n):
        return n

    up = prepare.expand(n=[1, 2])
    up >> EmptyOperator(task_id="work") >> release.expand(n=[1, 2]).as_teardown(setups=up)
