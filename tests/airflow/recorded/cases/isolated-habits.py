import functools
import sys
from datetime import timedelta

from airflow.providers.standard.operators.python import PythonVirtualenvOperator
from airflow.sdk import DAG, Asset, ObjectStoragePath, setup, task

HERE = {"python": sys.executable}


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


def note(context):
    context["ti"].xcom_push("error", type(context["exception"]).__name__)


def plain():
    import requests

    return requests.Session.__name__


with DAG("isolated_habits", default_args={"on_failure_callback": note}):

    @task.external_python(**HERE)
    def double(n):
        return n * 2

    @task.external_python(**HERE)
    def total(numbers):
        return sum(numbers)

    @task.external_python(**HERE)
    def run_facts(dag_run, data_interval_start, prev_start_date_success):
        return [dag_run.run_id, str(data_interval_start), prev_start_date_success]

    @task.external_python(**HERE)
    def task_facts(task):
        return task.task_id

    @task.external_python(**HERE)
    def dag_facts(dag):
        return dag.dag_id

    @task.external_python(**HERE)
    def defaults(ti=None, ds=None, path=None):
        return [ti, ds, str(path)]

    @task.external_python(**HERE)
    def variable():
        from airflow.sdk import Variable

        return Variable.get("isolated_habits_region")

    @task.external_python(**HERE, execution_timeout=timedelta(seconds=15))
    def slow():
        import time

        time.sleep(40)

    @task.external_python(**HERE, retries=1, retry_delay=timedelta(seconds=1))
    def gives_up():
        from airflow.exceptions import AirflowFailException

        raise AirflowFailException("for good")

    @task.external_python(**HERE)
    @logged
    def wrapped():
        return 1

    @setup
    @task.external_python(**HERE)
    def prepared():
        return "ready"

    @task.skip_if(lambda context: False)
    @task.external_python(**HERE, outlets=[Asset("isolated_habits")])
    def conditional(outlets):
        return outlets[0].name

    @task.external_python(**HERE, serializer="dill")
    def with_dill(logical_date):
        return {logical_date.year}

    @task.external_python(**HERE)
    def returns_own_class():
        from dataclasses import dataclass

        @dataclass
        class Row:
            n: int

        return Row(1)

    total(double.expand(n=[1, 2]))
    run_facts(), task_facts(), dag_facts(), variable(), slow(), gives_up(), wrapped(), with_dill(), returns_own_class()
    defaults(path=ObjectStoragePath("s3://lake/{{ ds }}"))
    prepared() >> conditional()
    PythonVirtualenvOperator(task_id="required", python_callable=plain, requirements="requests")
    PythonVirtualenvOperator(task_id="forgotten", python_callable=plain, system_site_packages=False)
