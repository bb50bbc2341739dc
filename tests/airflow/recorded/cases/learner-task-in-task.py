"""Tasks called, made or wired inside a running task."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task

with DAG("learner_task_in_task") as dag:

    @task
    def double(x):
        return 2 * x

    @task
    def calls_a_task():
        return str(double(2))

    @task
    def returns_a_task():
        return double(2)

    @task
    def adds_to_a_task():
        return double(2) + 1

    @task
    def makes_an_operator():
        return PythonOperator(task_id="inner", python_callable=print).task_id

    @task
    def makes_one_in_the_dag():
        EmptyOperator(task_id="late", dag=dag)
        return "late" in dag.task_ids

    @task
    def runs_an_operator(**context):
        return PythonOperator(task_id="inner", python_callable=lambda ds: ds).execute(context)

    calls_a_task(), returns_a_task(), adds_to_a_task(), makes_an_operator(), makes_one_in_the_dag(), runs_an_operator()
