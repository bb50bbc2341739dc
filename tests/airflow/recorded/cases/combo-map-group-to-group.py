"""One mapped group feeds another."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group


with DAG(dag_id="combo_map_group_to_group", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def work(n):
        return n * 2
    @task_group
    def first(n):
        return work(n)
    @task_group
    def second(n):
        return work(n)
    second.expand(n=first.expand(n=[1, 2]))
