"""A mapped setup with one failure, and a mapped teardown."""

from datetime import datetime
from airflow.sdk import DAG, task
from airflow.providers.standard.operators.empty import EmptyOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_setup_mapped", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def create(n):
        return 1 // n
    @task
    def drop(n):
        return n
    made = create.expand(n=[0, 1])
    made >> empty("work") >> empty("tidy").as_teardown(setups=made)
    other = empty("other")
    other >> empty("work_2") >> drop.expand(n=[1]).as_teardown(setups=other)
