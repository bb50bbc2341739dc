"""What a branch may return, and whether its choice is pushed."""

from datetime import datetime
from airflow.sdk import DAG
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_branch_returns", start_date=datetime(2026, 1, 1)) as dag:
    for name, choice in {"empty_list": [], "tuple": ("tuple_a",), "true": True, "both": ["both_a", "both_b"], "blank": "", "holes": ["holes_a", None]}.items():
        BranchPythonOperator(task_id=name, python_callable=lambda choice=choice: choice) >> [empty(f"{name}_a"), empty(f"{name}_b")]
