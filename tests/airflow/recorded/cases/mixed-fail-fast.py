"""With `fail_fast`, one failure ends the other tasks, but teardowns still run."""

from airflow.sdk import DAG, task

with DAG("mixed_fail_fast", fail_fast=True):

    @task
    def step():
        return None

    @task
    def fail():
        raise ValueError

    create, drop = step.override(task_id="create")(), step.override(task_id="drop")()
    create >> fail() >> step.override(task_id="later")() >> drop.as_teardown(setups=create)
