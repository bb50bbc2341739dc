from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def list_files(ds=None):
        return keys_for(ds)

    @task
    def load(key):
        return load_file(key)

    @task
    def missing(keys, results):
        return []

    keys = list_files()
    missing(keys, load.expand(key=keys))
