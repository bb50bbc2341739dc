"""Literal arguments of every kind reach a task, or fail it as they are recorded."""

from datetime import date, datetime
from airflow.sdk import DAG, task


with DAG(dag_id="combo_xcom_arguments", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def show(value):
        return repr(value)
    show.override(task_id="int_keys")({1: "a"})
    show.override(task_id="dated")([date(2026, 1, 1), {3}, (1, "{{ ds }}")])
    show.override(task_id="named")(value={"a": {2: 3}})
