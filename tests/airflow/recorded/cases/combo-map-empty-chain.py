"""What follows an empty expansion, under each rule."""

from datetime import datetime
from airflow.sdk import DAG, task
from airflow.providers.standard.operators.empty import EmptyOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_map_empty_chain", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def nothing():
        return []
    @task
    def work(n):
        return n
    @task(trigger_rule="none_failed")
    def gather(values):
        return [repr(values), values is None or list(values)]
    first = work.expand(n=nothing())
    work.override(task_id="second").expand(n=first)
    work.override(task_id="lenient", trigger_rule="all_done").expand(n=first)
    gather(first)
    first >> [empty(rule, rule) for rule in ("one_success", "all_skipped", "none_failed_min_one_success", "one_done", "all_failed")]
    work.override(task_id="literal").expand(n=[]) >> empty("after_literal", "none_failed")
