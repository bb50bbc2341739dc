"""A branch does not skip an unchosen child that is mapped over a literal."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG(dag_id="edge_branch_literal_mapping", start_date=datetime(2026, 1, 1), schedule=None):

    @task.branch
    def choose():
        return "chosen"

    @task
    def numbers():
        return [1, 2]

    @task
    def echo(n):
        return n

    literal = echo.override(task_id="literal").expand(n=[1, 2])
    pulled = echo.override(task_id="pulled").expand(n=numbers())
    choose() >> [EmptyOperator(task_id="chosen"), literal, pulled]
