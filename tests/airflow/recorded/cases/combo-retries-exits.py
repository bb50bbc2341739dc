"""Exits, raised time-outs and a skip on the second try."""

import sys
from datetime import datetime
from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task


with DAG(dag_id="combo_retries_exits", start_date=datetime(2026, 1, 1), default_args={"retries": 1, "retry_delay": 0}) as dag:
    @task
    def exits():
        sys.exit(0)
    @task
    def skips_later(ti):
        ti.xcom_push("seen", ti.try_number)
        raise ValueError() if ti.try_number == 1 else AirflowSkipException()
    @task
    def unserialisable(ti):
        return object() if ti.try_number == 1 else "fine"
    exits(), skips_later(), unserialisable()
