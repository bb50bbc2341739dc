"""Parameters whose names are also keys of the context."""

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task

with DAG("learner_context_arguments"):

    @task
    def by_keyword(ds):
        return ds

    @task
    def own_conn(conn, params):
        return [conn, params]

    @task
    def not_given(start_date, reason, test_mode, try_number):
        return [start_date, reason, test_mode, try_number]

    @task
    def keyword_only(table, *, ds, run_id="x" and None):
        return [table, ds, run_id]

    @task
    def as_context(context=None, kwargs=None):
        return [context, kwargs]

    by_keyword(ds="mine"), by_keyword("mine"), own_conn(conn="a", params="b"), not_given(), keyword_only("t"), as_context()
    PythonOperator(task_id="classic", python_callable=lambda context: 1)
    PythonOperator(task_id="unused_kwargs", python_callable=lambda a: a, op_kwargs={"a": 1, "b": 2})
