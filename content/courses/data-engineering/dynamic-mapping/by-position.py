from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def list_files(ds=None):
        return keys_for(ds)

    @task
    def load(key):
        return load_file(key)

    @task(trigger_rule="all_done")
    def summary(keys, counts):
        for key, count in zip(keys, counts):
            print(key, count)
        return len(counts)

    keys = list_files()
    summary(keys, load.expand(key=keys))
