from datetime import timedelta

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.providers.amazon.aws.sensors.s3 import S3KeySensor
from airflow.sdk import DAG, task

with DAG("settlements", schedule=None):
    wait = S3KeySensor(
        task_id="wait",
        bucket_key="s3://strizh-landing/kassa/{{ ds }}*",
        wildcard_match=True,
        mode="reschedule",
        poke_interval=timedelta(minutes=5),
        timeout=timedelta(hours=5),
    )

    @task
    def load(ds=None):
        text = S3Hook().read_key(f"kassa/{ds}.csv", "strizh-landing")
        return len(text.splitlines())

    wait >> load()
