"""Clearing gives a task its retries anew, and marking one successful releases what it had failed."""

from datetime import timedelta

from airflow.sdk import DAG, task

with DAG("mixed_clear_and_mark"):

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def flaky(ti=None):
        if ti.try_number < 4:
            raise ValueError
        return [ti.try_number, ti.max_tries]

    @task
    def broken():
        raise ValueError

    @task
    def count(ti=None):
        return ti.try_number

    count.override(task_id="before")() >> flaky() >> count.override(task_id="after_flaky")()
    broken() >> count.override(task_id="after_broken")()
