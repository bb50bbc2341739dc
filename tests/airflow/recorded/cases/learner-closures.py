"""Tasks made in a loop, whose functions close over the loop's variable, and other things that wrap a function."""

import functools

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return ["logged", function(*args, **kwargs)]

    return wrapper


def careless(function):
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


def load(table, ds=None):
    return [table, ds]


class Loader:
    def __init__(self, table):
        self.table = table

    def __call__(self, ds):
        return [self.table, ds]

    def run(self, run_id):
        return [self.table, run_id]


with DAG("learner_closures"):
    for city in ["oslo", "bern"]:

        @task(task_id=f"late_{city}")
        def late():
            return city

        late()

    @task
    @logged
    def wrapped(x, ds=None):
        return [x, ds]

    @task
    @careless
    def unwrapped(x):
        return x

    wrapped(1), unwrapped(1)
    PythonOperator(task_id="partial", python_callable=functools.partial(load, "orders"))
    PythonOperator(task_id="instance", python_callable=Loader("a"))
    PythonOperator(task_id="method", python_callable=Loader("b").run)
    task(load).override(task_id="by_call")("c")
