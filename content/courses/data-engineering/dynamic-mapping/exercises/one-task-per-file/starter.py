from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def load(ds=None):
        return [load_file(key) for key in keys_for(ds)]

    @task
    def total(counts):
        return sum(counts)

    total(load())
