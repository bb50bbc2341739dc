from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk import DAG, task

with DAG("bucket", schedule=None):

    @task
    def holds_data():
        return bool(S3Hook().list_keys("strizh-staging"))

    holds_data()
