"""A custom XCom backend stores references, resolves them on a pull, and is purged before a retry."""

from datetime import timedelta

from airflow.configuration import conf
from airflow.sdk import DAG, Variable, task

with DAG("backend_files"):

    @task
    def which():
        from airflow.sdk.execution_time.xcom import XCom

        return conf.get("core", "xcom_backend") + " " + XCom.__name__

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def make(ti=None):
        ti.xcom_push("note", [f"try {ti.try_number}"])
        if ti.try_number == 1:
            raise ValueError
        return [1, 2]

    @task
    def double(n):
        return [n * 2]

    @task
    def show(doubled, templated, ti=None):
        pulled = [ti.xcom_pull(task_ids="make", key="note"), ti.xcom_pull(task_ids=["make", "which"])]
        return repr([list(doubled), templated, pulled, Variable.get("backend_purged", default=None)])

    which() >> show(double.expand(n=make()), "{{ ti.xcom_pull(task_ids='make') }}")
