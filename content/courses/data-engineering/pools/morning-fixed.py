from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.sdk import DAG, task

CITIES = [
    "kaliningrad",
    "kazan",
    "moscow",
    "novosibirsk",
    "yekaterinburg",
]

with DAG("morning", schedule=None):

    @task
    def download():
        print("Fetching Kassa's file")

    download() >> SQLExecuteQueryOperator(
        task_id="import_file",
        conn_id="warehouse",
        sql="INSERT INTO settlements SELECT '{{ ds }}', lower(city) FROM cities",
        pool="warehouse",
    )

    for city in CITIES:
        SqlSensor(
            task_id=f"wait_{city}",
            conn_id="warehouse",
            sql="SELECT 1 FROM settlements WHERE day = %s AND city = %s",
            parameters=["{{ ds }}", city],
            pool="warehouse",
            mode="reschedule",
            poke_interval=300,
            timeout=2 * 3600,
        )
