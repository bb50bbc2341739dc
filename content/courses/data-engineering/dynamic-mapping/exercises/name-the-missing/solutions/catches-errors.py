from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def load(ds=None):
        failed = []
        for key in keys_for(ds):
            try:
                load_file(key)
            except Exception:
                failed.append(key)
        return failed

    @task
    def missing(failed):
        return sorted(failed)

    @task
    def verdict(failed):
        if failed:
            raise ValueError(f"Not loaded: {failed}")

    verdict(missing(load()))
