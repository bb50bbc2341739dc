from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

LOCK = "INSERT INTO locks VALUES ('ledger', 'nightly')"
UNLOCK = "DELETE FROM locks WHERE name = 'ledger'"

with DAG("month_end", schedule=None):

    @task
    def lock():
        PostgresHook("warehouse").run(LOCK)

    @task
    def close_month():
        print("Month closed")

    @task
    def unlock():
        PostgresHook("warehouse").run(UNLOCK)

    @task
    def tell_vera():
        print("Message sent")

    locked, closed = lock(), close_month()
    unlocked, told = unlock(), tell_vera()

    unlocked.as_teardown(setups=locked, on_failure_fail_dagrun=True)
    locked >> closed >> unlocked
    closed >> told
