"""Callbacks push XComs, on empty, mapped and skipped tasks."""

from datetime import datetime
from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator


def boom():
    raise ValueError("boom")


def skip():
    raise AirflowSkipException("skip")


def note(kind):
    def callback(context):
        context["ti"].xcom_push(kind, [str(context["ti"].state), repr(context.get("exception")), context["ti"].try_number])
    return callback
CALLBACKS = {f"on_{kind}_callback": note(kind) for kind in ("success", "failure", "retry", "skipped")}

with DAG(dag_id="combo_callbacks_push", start_date=datetime(2026, 1, 1)) as dag:
    @task(**CALLBACKS)
    def work(n):
        return 1 / n
    work.expand(n=[0, 1]) >> EmptyOperator(task_id="never", **CALLBACKS)
    EmptyOperator(task_id="empty", **CALLBACKS)
    PythonOperator(task_id="skips", python_callable=int, pre_execute=lambda context: skip(), **CALLBACKS)
    PythonOperator(task_id="post", python_callable=lambda: 1, post_execute=lambda context, result: boom(), **CALLBACKS)
