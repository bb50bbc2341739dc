"""A failed or skipped setup decides for tasks further down its scope, whatever their rules."""

from datetime import datetime

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG(dag_id="edge_indirect_setup", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def prepare(how):
        raise AirflowSkipException if how == "skips" else ValueError

    for how in ("fails", "skips"):
        up = prepare.override(task_id=f"up_{how}")(how)
        near = EmptyOperator(task_id=f"near_{how}")
        far = EmptyOperator(task_id=f"far_{how}", trigger_rule="all_done")
        down = EmptyOperator(task_id=f"down_{how}").as_teardown(setups=up)
        up >> near >> far >> down >> EmptyOperator(task_id=f"outside_{how}", trigger_rule="all_done")
