from airflow.providers.amazon.aws.sensors.s3 import S3KeySensor
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

FILE = {
    "bucket_key": "s3://strizh-landing/kassa/{{ ds }}.csv",
    "poke_interval": 600,
    "timeout": 3600,
}

with DAG("settlements", schedule=None):
    strict = S3KeySensor(task_id="strict", retries=3, **FILE)
    soft = S3KeySensor(task_id="soft", soft_fail=True, **FILE)

    strict >> EmptyOperator(task_id="after_strict")
    soft >> EmptyOperator(task_id="after_soft")
