"""An operator run inside a task, wrapped functions, and a subclass of EmptyOperator."""

from datetime import datetime
from functools import partial, wraps
from airflow.sdk import DAG, task
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found


class Noisy(EmptyOperator):
    def execute(self, context):
        return "ran"
def logged(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        return ["logged", function(*args, **kwargs)]
    return wrapper

with DAG(dag_id="combo_operators_nested", start_date=datetime(2026, 1, 1)) as dag:
    @task
    @logged
    def wrapped(n, ds=None):
        return [n, ds]
    @task
    def nests(**context):
        return probe("""
            PythonOperator(task_id="inner", python_callable=lambda ds: ds).execute(context)
            SQLExecuteQueryOperator(task_id="inner", conn_id="warehouse", sql="SELECT '{{ ds }}'").execute(context)
            PythonOperator(task_id="inner", python_callable=int, allow_nested_operators=False).execute(context)
            wrapped.function(1)
            type(wrapped(1)).__name__
            """, context=context)
    wrapped(1), nests(), Noisy(task_id="noisy")
    PythonOperator(task_id="partial", python_callable=partial(lambda a, ds: [a, ds], 1))
