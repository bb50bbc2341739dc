from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, setup, task, teardown

LOCK = "INSERT INTO locks VALUES ('ledger', 'nightly')"
UNLOCK = "DELETE FROM locks WHERE name = 'ledger'"

with DAG("month_end", schedule=None):

    @setup
    def lock():
        PostgresHook("warehouse").run(LOCK)

    @task
    def close_month():
        print("Month closed")

    @teardown
    def unlock():
        PostgresHook("warehouse").run(UNLOCK)

    @task
    def tell_vera():
        print("Message sent")

    locked, unlocked = lock(), unlock()
    locked >> close_month() >> [unlocked, tell_vera()]
    locked >> unlocked
