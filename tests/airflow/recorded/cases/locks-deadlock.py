"""Of two tasks that update rows in opposite orders, the one that closes the circle fails, and its retry succeeds."""

import time
from datetime import datetime, timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

hook = PostgresHook("warehouse")


with DAG("locks_deadlock", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def prepare():
        hook.run("CREATE TABLE accounts AS SELECT generate_series(1, 2) AS id, 0 AS balance")

    @task(retries=1, retry_delay=timedelta(seconds=5))
    def transfer(one, other, pause, ti):
        connection = hook.get_conn()
        cursor = connection.cursor()
        cursor.execute("UPDATE accounts SET balance = balance + %s WHERE id = %s", (pause, one))
        time.sleep(pause if ti.try_number == 1 else 0)
        cursor.execute("UPDATE accounts SET balance = balance - %s WHERE id = %s", (pause, other))
        connection.commit()

    @task
    def balances():
        return hook.get_first("SELECT array_agg(balance ORDER BY id) FROM accounts")[0]

    both = [transfer.override(task_id="early")(1, 2, 15), transfer.override(task_id="late")(2, 1, 30)]
    prepare() >> both >> balances()
