from airflow.sdk import DAG, task
from kassa import load_file

with DAG("settlements", schedule=None):

    @task
    def list_files(ds=None):
        cities = ["kaliningrad", "kazan", "moscow", "novosibirsk", "yekaterinburg"]
        return [f"kassa/{ds}/{city}.csv" for city in cities]

    @task(max_active_tis_per_dag=2)
    def load(key):
        return load_file(key)

    @task
    def total(counts):
        return sum(counts)

    total(load.expand(key=list_files()))
