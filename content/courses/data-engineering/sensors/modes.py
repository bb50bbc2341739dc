from datetime import timedelta

from airflow.providers.amazon.aws.sensors.s3 import S3KeySensor
from airflow.sdk import DAG

FILE = {
    "bucket_key": "s3://strizh-landing/kassa/{{ ds }}.csv",
    "poke_interval": timedelta(minutes=5),
    "timeout": timedelta(hours=6),
}

with DAG("three_ways", schedule=None):
    S3KeySensor(task_id="poke", **FILE)
    S3KeySensor(
        task_id="reschedule", mode="reschedule", **FILE
    )
    S3KeySensor(
        task_id="deferred", deferrable=True, **FILE
    )
