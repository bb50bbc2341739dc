"""Children with `always` and `all_done` under a branch that fails, and one whose XCom is off."""

from datetime import datetime
from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator


def boom():
    raise ValueError("boom")


def skip():
    raise AirflowSkipException("skip")


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_branch_always", start_date=datetime(2026, 1, 1)) as dag:
    @task.branch(do_xcom_push=False)
    def quiet():
        return "a"
    quiet() >> [empty("a"), empty("b", "all_done"), empty("c", "none_failed")]
    dag.get_task("b") >> empty("d", "all_skipped")
    BranchPythonOperator(task_id="broken", python_callable=boom) >> [empty("e"), empty("f", "all_done")]
    BranchPythonOperator(task_id="skipping", python_callable=skip) >> [empty("g"), empty("h", "none_failed")]
