"""Every rule inside a group that is mapped over a literal."""

from datetime import datetime

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG(dag_id="edge_lane_rules_literal", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def check(n):
        if n == 2:
            raise ValueError(n)
        if n == 3:
            raise AirflowSkipException

    @task_group
    def lane(n):
        checked = check(n)
        for rule in (
            "all_success",
            "all_failed",
            "all_done",
            "all_done_min_one_success",
            "all_skipped",
            "one_success",
            "one_failed",
            "one_done",
            "none_failed",
            "none_failed_min_one_success",
            "none_skipped",
        ):
            checked >> EmptyOperator(task_id=rule, trigger_rule=rule)

    lane.expand(n=[1, 2, 3])
