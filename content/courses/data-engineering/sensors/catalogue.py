from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.providers.http.sensors.http import HttpSensor
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.providers.standard.sensors.date_time import DateTimeSensor
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG

WAIT = {"mode": "reschedule", "poke_interval": 300, "timeout": 4 * 3600}


def every_city_reported():
    query = "SELECT count(DISTINCT city) FROM closed_shifts"
    return PostgresHook("warehouse").get_first(query)[0] == 5


with DAG("catalogue", schedule=None, default_args=WAIT):
    HttpSensor(
        task_id="http",
        http_conn_id="kassa",
        endpoint="/days/{{ ds }}",
        response_check=lambda r: r.json()["state"] == "closed",
    )
    SqlSensor(
        task_id="sql",
        conn_id="warehouse",
        sql="SELECT count(*) FROM closed_shifts",
    )
    DateTimeSensor(
        task_id="date_time",
        target_time="{{ logical_date.add(hours=3) }}",
    )
    PythonSensor(
        task_id="python",
        python_callable=every_city_reported,
    )
