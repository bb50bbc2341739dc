"""`include_prior_dates` reads the latest earlier value, and the context knows the previous success."""

from datetime import datetime

from airflow.sdk import DAG, task

with DAG("mixed_prior_dates", start_date=datetime(2026, 1, 1)):

    @task
    def mark(ti=None, ds=None, prev_start_date_success=None):
        before = ti.xcom_pull(task_ids="mark", key="day", include_prior_dates=True)
        ti.xcom_push("day", ds)
        return [before, bool(prev_start_date_success)]

    mark()
