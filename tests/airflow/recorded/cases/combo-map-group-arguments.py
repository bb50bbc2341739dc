"""A group's arguments by keyword, in templates, and with a default."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group


with DAG(dag_id="combo_map_group_arguments", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def show(value):
        return repr(value)
    @task_group
    def lane(a, b=9):
        show([a, b])
    lane.expand_kwargs([{"a": "{{ ds }}", "b": 2}, {"a": 1}])
    @task_group
    def pairs(item):
        show(item)
    pairs.expand(item={"k": 1})
