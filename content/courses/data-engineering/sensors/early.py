from datetime import timedelta

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.providers.amazon.aws.sensors.s3 import S3KeySensor
from airflow.sdk import DAG, task

with DAG("settlements", schedule=None):

    @task
    def load(ds=None):
        s3, lines = S3Hook(), []
        for key in s3.list_keys("strizh-landing", f"kassa/{ds}"):
            lines += s3.read_key(key, "strizh-landing").splitlines()
        print(f"Loaded {len(lines)} payments")
        return len(lines)

    loaded = load()
