"""A short circuit inside a mapped group stops its own lane only."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG(dag_id="edge_lane_short_circuit", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def numbers():
        return [1, 2]

    @task.short_circuit
    def gate(n):
        return n == 1

    @task_group
    def lane(n):
        gate(n) >> EmptyOperator(task_id="near") >> EmptyOperator(task_id="far", trigger_rule="all_done")

    lane.expand(n=numbers()) >> EmptyOperator(task_id="end", trigger_rule="none_failed")
