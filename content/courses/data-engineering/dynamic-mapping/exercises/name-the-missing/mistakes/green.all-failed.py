from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def list_files(ds=None):
        return keys_for(ds)

    @task
    def load(key):
        load_file(key)
        return key

    @task(trigger_rule="all_done")
    def missing(keys, results):
        return sorted(set(keys) - set(results))

    @task(trigger_rule="all_failed")
    def alarm():
        raise ValueError("A file is missing")

    keys = list_files()
    results = load.expand(key=keys)
    missing(keys, results)
    results >> alarm()
