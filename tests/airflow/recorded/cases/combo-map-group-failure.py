"""A failed lane, a clean-up in each lane, and a reducer outside."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group
from airflow.providers.standard.operators.empty import EmptyOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_map_group_failure", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def work(n):
        return 1 // n
    @task_group
    def lane(n):
        start, done = empty("start"), work(n)
        start >> done >> empty("tidy").as_teardown(setups=start)
        done >> empty("alarm", "all_failed")
        return done
    @task(trigger_rule="all_done")
    def gather(values):
        return [type(value).__name__ for value in values]
    gather(lane.expand(n=[0, 1]))
