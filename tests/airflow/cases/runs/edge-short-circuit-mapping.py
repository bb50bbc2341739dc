"""What a short circuit does to mapped tasks and groups after it."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG(dag_id="edge_short_circuit_mapping", start_date=datetime(2026, 1, 1), schedule=None):

    @task.short_circuit
    def gate():
        return False

    @task
    def echo(n):
        return n

    @task_group
    def lane(n):
        echo(n) >> EmptyOperator(task_id="after")

    closed = gate()
    closed >> echo.override(task_id="near").expand(n=[1, 2]) >> EmptyOperator(task_id="end", trigger_rule="all_done")
    closed >> EmptyOperator(task_id="between") >> echo.override(task_id="far").expand(n=[1, 2])
    closed >> lane.expand(n=[1, 2])
