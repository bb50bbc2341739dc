"""A task that a branch skipped is skipped again when it alone is cleared."""

from airflow.sdk import DAG, task

with DAG("mixed_clear_skipped_branch"):

    @task.branch
    def choose():
        return "left"

    @task
    def side():
        return 1

    choose() >> [side.override(task_id="left")(), side.override(task_id="right")()]
