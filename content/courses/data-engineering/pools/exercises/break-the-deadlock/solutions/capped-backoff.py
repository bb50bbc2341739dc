from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.sdk import DAG, task

CITIES = ["kaliningrad", "kazan", "moscow", "novosibirsk", "yekaterinburg"]


@task
def report(city):
    print(f"The report for {city} is ready")


with DAG("city_reports", schedule=None):
    for city in CITIES:
        wait = SqlSensor(
            task_id=f"wait_{city}",
            conn_id="warehouse",
            sql="SELECT 1 FROM settlements WHERE day = %s AND city = %s",
            parameters=["{{ ds }}", city],
            pool="warehouse",
            mode="reschedule",
            poke_interval=60,
            exponential_backoff=True,
            max_wait=480,
            timeout=2 * 3600,
        )
        wait >> report.override(task_id=f"report_{city}")(city)
