"""A branch that skips a setup, and one that skips only the work between setup and teardown."""

from airflow.sdk import DAG, task

with DAG("mixed_branch_teardown"):

    @task
    def step():
        return None

    def make(name):
        return step.override(task_id=name)()

    @task.branch
    def choose():
        return None

    create, work, drop = make("create"), make("work"), make("drop")
    choose() >> create >> work >> drop.as_teardown(setups=create) >> make("after")

    create, work, drop = make("create_2"), make("work_2"), make("drop_2")
    branch = choose.override(task_id="choose_2")()
    create >> branch >> work >> drop.as_teardown(setups=create) >> make("after_2")
    branch >> drop
