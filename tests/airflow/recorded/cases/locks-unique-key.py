"""A second insert of a key waits, and then fails, does nothing or succeeds, as the first one ends."""

import time
from datetime import datetime

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

hook = PostgresHook("warehouse")


def hold(sql, before=0, inside=0):
    time.sleep(before)
    connection = hook.get_conn()
    connection.cursor().execute(sql)
    time.sleep(inside)
    connection.commit()


with DAG("locks_unique_key", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def prepare():
        hook.run("CREATE TABLE unique_key (id int PRIMARY KEY, author text)")

    @task
    def gives_up():
        connection = hook.get_conn()
        connection.cursor().execute("INSERT INTO unique_key VALUES (3, 'gives_up')")
        time.sleep(30)
        raise ValueError("with the connection open")

    @task(trigger_rule="all_done")
    def authors():
        return hook.get_first("SELECT array_agg(author ORDER BY id) FROM unique_key")[0]

    step = task(hold)
    writers = [
        step.override(task_id="first")("INSERT INTO unique_key VALUES (1, 'first'), (2, 'first')", 0, 30),
        step.override(task_id="duplicate")("INSERT INTO unique_key VALUES (1, 'duplicate')", 15),
        step.override(task_id="upsert")(
            "INSERT INTO unique_key VALUES (2, 'upsert') ON CONFLICT (id) DO UPDATE SET author = unique_key.author || '+upsert'",
            15,
        ),
        gives_up(),
        step.override(task_id="heir")("INSERT INTO unique_key VALUES (3, 'heir')", 15),
    ]
    prepare() >> writers >> authors()
