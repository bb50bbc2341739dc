"""A mapped group that a branch does not choose, with lenient rules inside."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG(dag_id="edge_lane_not_chosen", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def numbers():
        return [1, 2]

    @task.branch
    def choose(items):
        return "other"

    @task
    def echo(n):
        return n

    @task_group
    def lane(n):
        echo(n) >> [
            EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success"),
            EmptyOperator(task_id="lenient", trigger_rule="none_failed"),
            EmptyOperator(task_id="strict"),
        ]

    items = numbers()
    choose(items) >> [EmptyOperator(task_id="other"), lane.expand(n=items)]
