"""An empty mapped group, and what reads it."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group
from airflow.providers.standard.operators.empty import EmptyOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_map_empty_group", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def nothing():
        return []
    @task
    def work(n):
        return n
    @task_group
    def lane(n):
        last = work.override(task_id="last", trigger_rule="all_done")(work(n))
        last >> empty("end", "none_failed")
        return last
    @task(trigger_rule="none_failed")
    def gather(values):
        return repr(values)
    gather(lane.expand(n=nothing()))
    gather(lane.expand(n=[]))
