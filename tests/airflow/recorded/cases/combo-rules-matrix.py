"""Every rule below a skip and an inherited failure, and below those with a success."""

from datetime import datetime
from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator


def skip():
    raise AirflowSkipException("skip")


def failing(name, **kwargs):
    return PythonOperator(task_id=name, python_callable=lambda: 1 / 0, **kwargs)


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_rules_matrix", start_date=datetime(2026, 1, 1)) as dag:
    skipped, broken, fine = PythonOperator(task_id="skipped", python_callable=skip), failing("broken"), empty("fine")
    inherited = broken >> empty("inherited")
    fine >> skipped >> empty("bridge", "all_done") >> broken
    for rule in ("all_done", "all_done_min_one_success", "one_done", "one_success", "one_failed", "none_failed", "all_done_setup_success"):
        [skipped, inherited] >> empty(f"two_{rule}", rule)
        [skipped, inherited, fine] >> empty(f"three_{rule}", rule)
        inherited >> empty(f"one_{rule}", rule)
