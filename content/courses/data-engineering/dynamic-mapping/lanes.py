from airflow.sdk import DAG, task, task_group
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def list_files(ds=None):
        return keys_for(ds)

    @task
    def load(key):
        return load_file(key)

    @task
    def confirm(key, rows):
        print(f"Received {key}: {rows} payments")

    @task_group
    def one_file(key):
        confirm(key, load(key))

    one_file.expand(key=list_files())
