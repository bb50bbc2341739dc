from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk import DAG, task

with DAG("empty_bucket", schedule=None):

    @task
    def delete_everything():
        hook = S3Hook()
        hook.delete_objects("strizh-staging", hook.list_keys("strizh-staging"))

    delete_everything()
