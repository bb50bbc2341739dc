"""A group with one lane, and a task mapped over a group's output."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group


with DAG(dag_id="combo_map_one_lane", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def one():
        return [5]
    @task
    def work(n):
        return [n, n + 1]
    @task_group
    def lane(n):
        return work(n)
    @task
    def show(value):
        return repr(value)
    out = lane.expand(n=one())
    show(out)
    show.expand(value=out)
