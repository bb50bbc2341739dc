"""Of a skip and a failure from one task, the nearer decides; at equal distance the failure does."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG(dag_id="edge_nearest_wins", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def bad():
        raise ValueError

    failed = bad()
    skipped = failed >> EmptyOperator(task_id="skipped", trigger_rule="all_skipped")
    near = failed >> EmptyOperator(task_id="near")
    far = near >> EmptyOperator(task_id="middle") >> EmptyOperator(task_id="far")
    [skipped, near] >> EmptyOperator(task_id="tie")
    [skipped, far] >> EmptyOperator(task_id="skip_first")
