"""A branch in front of mapped groups and tasks."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_branch_mapped_group", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def source():
        return [1, 2]
    @task
    def work(n):
        return n
    @task_group
    def lane(n):
        empty("a") >> empty("b")
    items = source()
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: "chosen")
    items >> pick
    ends = [lane.override(group_id="chosen").expand(n=[1, 2]), lane.override(group_id="literal").expand(n=[1, 2]), lane.override(group_id="dynamic").expand(n=items), work.expand(n=items)]
    pick >> ends >> empty("join", "none_failed_min_one_success")
