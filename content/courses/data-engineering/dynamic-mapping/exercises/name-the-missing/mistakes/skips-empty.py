from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def list_files(ds=None):
        return keys_for(ds)

    @task
    def load(key):
        if len(S3Hook().read_key(key, "strizh-landing").splitlines()) > 1:
            load_file(key)
        return key

    @task(trigger_rule="all_done")
    def missing(keys, results):
        return sorted(set(keys) - set(results))

    keys = list_files()
    results = load.expand(key=keys)
    missing(keys, results)
    results >> EmptyOperator(task_id="all_loaded")
