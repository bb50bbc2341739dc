"""A DAG param passed as an argument, to a plain and to a mapped task."""

from datetime import datetime
from airflow.sdk import DAG, task


with DAG(dag_id="combo_dag_arguments", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def show(value, params=None):
        return [value, params]
    limit = dag.param("limit", 5)
    show({"limit": limit})
    show.partial(value=limit).expand_kwargs([{}])
