"""A short circuit in a mapped group reaches only its own lane's children."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group
from airflow.providers.standard.operators.empty import EmptyOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_map_group_short_circuit", start_date=datetime(2026, 1, 1)) as dag:
    @task.short_circuit
    def gate(n):
        return n
    @task_group
    def lane(n):
        gate(n) >> empty("near") >> empty("far", "all_done")
    lane.expand(n=[0, 1]) >> empty("after", "none_failed")
