"""A run that times out skips its started tasks, and leaves the others with no state."""

from datetime import datetime, timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG(dag_id="edge_run_timeout", start_date=datetime(2026, 1, 1), schedule=None, dagrun_timeout=timedelta(seconds=150)):

    @task(retries=1, retry_delay=timedelta(hours=1))
    def bad():
        raise ValueError

    bad() >> EmptyOperator(task_id="after", trigger_rule="all_done")
