"""A decorated branch or short circuit that has its own `expand` skips nothing."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG(dag_id="edge_mapped_branch", start_date=datetime(2026, 1, 1), schedule=None):

    @task.branch
    def choose(name):
        return name

    @task.short_circuit
    def gate(n):
        return n == 1

    @task
    def echo(n):
        return n

    choose.expand(name=["left", "left"]) >> [EmptyOperator(task_id="left"), EmptyOperator(task_id="right")]
    gate.expand(n=[1, 2]) >> [EmptyOperator(task_id="plain"), echo.expand(n=[1, 2])]
