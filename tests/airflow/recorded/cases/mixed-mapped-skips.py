"""Skipped and failed instances of a mapped task, seen through trigger rules and a lazy list."""

from datetime import timedelta

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task

with DAG("mixed_mapped_skips"):

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def work(n, ti=None):
        if n == 1:
            raise AirflowSkipException
        if n == 2 and ti.try_number == 1:
            raise ValueError
        return n or None

    @task
    def collect(values):
        return list(values)

    @task
    def again(n):
        return n

    results = work.expand(n=[0, 1, 2, 3])
    collect(results)
    collect.override(task_id="tolerant", trigger_rule="none_failed")(results)
    again.override(trigger_rule="none_failed").expand(n=results)
