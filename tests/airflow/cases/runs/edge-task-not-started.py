"""A task whose start_date is after the logical date has no instance, and its child deadlocks."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

with DAG(dag_id="edge_task_not_started", start_date=datetime(2026, 1, 1), schedule=None):
    late = EmptyOperator(task_id="late", start_date=datetime(2026, 7, 1))
    EmptyOperator(task_id="first") >> late >> EmptyOperator(task_id="last")
