"""What a short circuit pushes, and how far it reaches."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator, ShortCircuitOperator
from airflow.sdk import DAG, task

with DAG("tricky_short_circuits"):

    @task(trigger_rule="all_done")
    def after():
        return 1

    for name, value in {"none": None, "zero": 0, "text": "0", "rows": [0]}.items():
        ShortCircuitOperator(task_id=name, python_callable=lambda v: v, op_args=[value]) >> after.override(task_id=f"after_{name}")()

    ShortCircuitOperator(task_id="alone", python_callable=lambda: False)
    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda: False)
    gate >> EmptyOperator(task_id="near") >> PythonOperator.partial(task_id="mapped", python_callable=str).expand(op_args=[[1], [2]])
    gate >> EmptyOperator(task_id="side") >> after.override(task_id="far", trigger_rule="one_failed")()
