"""A teardown reads its setup's value, is retried, and is passed over by what follows its group."""

from datetime import datetime
from airflow.sdk import DAG, TaskGroup, setup, task, teardown
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator


def failing(name, **kwargs):
    return PythonOperator(task_id=name, python_callable=lambda: 1 / 0, **kwargs)


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_setup_values", start_date=datetime(2026, 1, 1)) as dag:
    @setup
    def create():
        return "cluster"
    @teardown(on_failure_fail_dagrun=True)
    @task(retries=1, retry_delay=0)
    def drop(name, ti):
        assert ti.try_number == 2
        return name
    with TaskGroup("group") as group:
        name = create()
        with drop(name):
            failing("work") >> empty("more", "all_done")
    group >> empty("after")
