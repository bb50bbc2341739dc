from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, task

with DAG("settlements", schedule=None):

    @task
    def download():
        print("Fetching Kassa's file")

    download() >> SQLExecuteQueryOperator(
        task_id="import_file",
        conn_id="warehouse",
        sql="INSERT INTO settlements SELECT '{{ ds }}', lower(city) FROM cities",
        pool="warehouse",
    )
