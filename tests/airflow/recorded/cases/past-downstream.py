"""`wait_for_downstream` also waits for the previous run's direct downstream tasks. A run with no date has no past."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("past_downstream", start_date=datetime(2026, 1, 1)):

    @task
    def work(fail, run_id=None):
        if fail and run_id == "first":
            raise ValueError(run_id)

    work.override(task_id="near", wait_for_downstream=True)(False) >> work.override(task_id="child")(True)
    far = work.override(task_id="far", wait_for_downstream=True)(False)
    far >> EmptyOperator(task_id="between") >> work.override(task_id="grandchild")(True)
