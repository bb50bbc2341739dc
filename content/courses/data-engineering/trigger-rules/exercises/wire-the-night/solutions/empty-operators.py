from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

with DAG("nightly", schedule=None):
    start = EmptyOperator(task_id="start")
    checked = EmptyOperator(task_id="checked")

    for source in ("orders", "payments"):
        stage = EmptyOperator(task_id=f"stage_{source}")
        check = EmptyOperator(task_id=f"check_{source}")
        start >> stage >> check >> checked

    checked >> EmptyOperator(task_id="load")
