"""A failed setup reaches tasks that would otherwise run, but not those past its teardown."""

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



with DAG(dag_id="combo_setup_indirect", start_date=datetime(2026, 1, 1)) as dag:
    start = failing("start")
    tidy = empty("tidy").as_teardown(setups=start)
    start >> empty("first") >> empty("second", "all_done") >> empty("third", "one_failed") >> tidy >> empty("after", "all_done")
    dag.get_task("first") >> empty("outside", "all_done")
    lone = PythonOperator(task_id="lone", python_callable=skip).as_setup()
    lone >> empty("a") >> empty("b", "none_failed")
