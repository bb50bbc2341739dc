"""A short circuit in front of mapped tasks, groups and a teardown."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import ShortCircuitOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_short_circuit_mapped", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def work(n):
        return n
    @task_group
    def lane(n):
        empty("a") >> empty("b", "all_done")
    start = empty("start")
    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda: [])
    start >> gate >> work.expand(n=[1, 2]) >> lane.expand(n=[1, 2]) >> empty("tidy").as_teardown(setups=start) >> empty("last", "all_done")
