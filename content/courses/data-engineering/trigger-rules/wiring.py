from airflow.providers.standard.operators.empty import (
    EmptyOperator,
)
from airflow.sdk import DAG, chain, cross_downstream

with DAG("wiring", schedule=None):
    a = EmptyOperator(task_id="a")
    b = EmptyOperator(task_id="b")
    c = EmptyOperator(task_id="c")
    d = EmptyOperator(task_id="d")
    e = EmptyOperator(task_id="e")

    a >> [b, c] >> d >> e
