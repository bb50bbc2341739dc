from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None, fail_fast=True):

    @task
    def list_files(ds=None):
        return keys_for(ds)

    @task(max_active_tis_per_dag=2)
    def load(key):
        return load_file(key)

    @task
    def total(counts):
        return sum(counts)

    total(load.expand(key=list_files()))
