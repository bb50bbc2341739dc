from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def load(ds=None):
        rows = 0
        for key in keys_for(ds):
            print("Loading", key)
            rows += load_file(key)
        return rows

    load()
