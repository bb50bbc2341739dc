"""Trigger rules on tasks with no upstream, and below mixes of skips and failures."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task

RULES = ["all_failed", "all_skipped", "one_failed", "one_success", "one_done", "none_failed_min_one_success", "all_done_min_one_success"]

with DAG("tricky_rules"):

    @task
    def fail():
        raise ValueError

    @task
    def nothing():
        return []

    below = fail() >> EmptyOperator(task_id="below")
    unmapped = PythonOperator.partial(task_id="unmapped", python_callable=str).expand(op_args=nothing())
    for rule in RULES:
        EmptyOperator(task_id=f"root_{rule}", trigger_rule=rule)
        below >> EmptyOperator(task_id=f"below_{rule}", trigger_rule=rule)
        unmapped >> EmptyOperator(task_id=f"unmapped_{rule}", trigger_rule=rule)
