from airflow.sdk import DAG, task
from warehouse import load_day

with DAG("nightly", schedule=None):

    @task
    def extract(ds=None):
        print("Fetching", ds)

    @task
    def load(ds=None):
        load_day(ds)

    @task
    def clean_up(ds=None):
        print("Removing the files of", ds)

    extract() >> load() >> clean_up().as_teardown()
