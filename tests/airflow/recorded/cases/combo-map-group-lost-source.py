"""A mapped group whose source fails, or is not chosen by a branch."""

from datetime import datetime
from airflow.sdk import DAG, task, task_group
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_map_group_lost_source", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def source(n):
        return [1 // n]
    @task_group
    def lane(n):
        empty("a") >> empty("b", "all_done") >> empty("c", "one_failed")
    lane.override(group_id="failed").expand(n=source(0)) >> empty("after_failed", "all_done")
    unchosen = source(1)
    BranchPythonOperator(task_id="pick", python_callable=lambda: "other") >> [unchosen, empty("other")]
    lane.override(group_id="skipped").expand(n=unchosen) >> empty("after_skipped", "none_failed")
