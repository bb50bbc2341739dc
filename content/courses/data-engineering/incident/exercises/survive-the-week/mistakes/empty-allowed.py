from datetime import timedelta

from airflow.providers.common.sql.operators.sql import (
    SQLCheckOperator,
    SQLExecuteQueryOperator,
)
from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable
from pendulum import datetime

WRITE = """
DELETE FROM stg_orders WHERE order_date = '{{ ds }}';
INSERT INTO stg_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '{{ ds }}';
"""
AUDIT = """
SELECT count(*) FILTER (WHERE amount > 5000) = 0
FROM stg_orders WHERE order_date = '{{ ds }}'
"""
PUBLISH = """
DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders
SELECT * FROM stg_orders WHERE order_date = '{{ ds }}';
"""
CLEAN_UP = "DELETE FROM stg_orders WHERE order_date = '{{ ds }}'"

with DAG(
    "nightly",
    start_date=datetime(2026, 6, 1),
    schedule=CronDataIntervalTimetable("0 2 * * *", "UTC"),
    default_args={
        "conn_id": "warehouse",
        "retries": 1,
        "retry_delay": timedelta(minutes=5),
    },
):
    wait = SqlSensor(
        task_id="wait",
        sql="SELECT 1 FROM exports WHERE day = '{{ ds }}'",
        mode="reschedule",
        poke_interval=timedelta(minutes=10),
        timeout=timedelta(hours=4),
    )
    write = SQLExecuteQueryOperator(task_id="write", sql=WRITE)
    audit = SQLCheckOperator(task_id="audit", sql=AUDIT)
    publish = SQLExecuteQueryOperator(task_id="publish", sql=PUBLISH)
    clean_up = SQLExecuteQueryOperator(task_id="clean_up", sql=CLEAN_UP)

    wait >> write >> audit >> publish >> clean_up
