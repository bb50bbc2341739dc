"""dagrun_timeout ends a run whose task waits for its own other connection."""

import time
from datetime import datetime, timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

hook = PostgresHook("warehouse")


with DAG("locks_run_timeout", start_date=datetime(2026, 1, 1), schedule=None, dagrun_timeout=timedelta(seconds=45)):

    @task
    def stuck():
        connection = hook.get_conn()
        connection.cursor().execute("SELECT pg_advisory_lock(72)")
        time.sleep(1)
        hook.run("SELECT pg_advisory_lock(72)")

    stuck()
