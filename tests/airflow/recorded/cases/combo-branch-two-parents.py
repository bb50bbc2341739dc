"""Two branches disagree about one child, and a chosen task's descendant is kept."""

from datetime import datetime
from airflow.sdk import DAG
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_branch_two_parents", start_date=datetime(2026, 1, 1)) as dag:
    shared, kept = empty("shared", "none_failed"), empty("kept")
    first = BranchPythonOperator(task_id="first", python_callable=lambda: "shared")
    second = BranchPythonOperator(task_id="second", python_callable=lambda: "far")
    first >> second >> [shared, empty("near")]
    first >> shared
    third = BranchPythonOperator(task_id="third", python_callable=lambda: "deep")
    third >> [empty("deep"), kept]
    dag.get_task("deep") >> empty("middle") >> kept
    dag.get_task("near") >> empty("far", "all_done")
