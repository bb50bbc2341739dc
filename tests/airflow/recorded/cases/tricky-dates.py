"""A task's own start and end dates decide whether a manual run has it."""

from datetime import datetime

from airflow.sdk import DAG, task

with DAG("tricky_dates", start_date=datetime(2026, 1, 1)):

    @task
    def work():
        return 1

    work.override(task_id="first")() >> work.override(task_id="ended", end_date=datetime(2026, 2, 1))() >> work()
    work.override(task_id="not_begun", start_date=datetime(2026, 7, 1))()
