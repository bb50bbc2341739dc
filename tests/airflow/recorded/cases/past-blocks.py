"""`depends_on_past` holds a task after a failed previous run, but not after a skipped one."""

from datetime import datetime

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("past_blocks", start_date=datetime(2026, 1, 1), default_args={"depends_on_past": True}):

    @task
    def fails_once(ds=None):
        if ds == "2026-05-01":
            raise ValueError(ds)

    @task
    def skips_once(ds=None):
        if ds == "2026-05-01":
            raise AirflowSkipException(ds)

    fails_once() >> EmptyOperator(task_id="after", depends_on_past=False)
    skips_once()
