from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task
from kassa import keys_for, load_file

with DAG("settlements", schedule=None):

    @task
    def list_files(ds=None):
        return keys_for(ds)

    @task(max_active_tis_per_dag=2)
    def load(key):
        return load_file(key)

    @task
    def total(counts, ds=None):
        sql = "SELECT count(*) FROM settlements WHERE file LIKE %s"
        return PostgresHook("warehouse").get_first(sql, [f"kassa/{ds}/%"])[0]

    total(load.expand(key=list_files()))
