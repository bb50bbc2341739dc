"""PostgreSQL's limits end a wait. execution_timeout is raised only once psycopg2's call has returned."""

import time
from datetime import datetime, timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

hook = PostgresHook("warehouse")


def hold(sql, before=0, inside=0):
    time.sleep(before)
    connection = hook.get_conn()
    connection.cursor().execute(sql)
    time.sleep(inside)
    connection.commit()


with DAG("locks_timeouts", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def prepare():
        hook.run("CREATE TABLE timeouts (author text)")

    @task
    def limited(sql):
        time.sleep(15)
        started = time.time()
        try:
            hook.run(sql)
        except Exception as error:
            return [type(error).__name__, error.pgcode, round(time.time() - started)]

    @task(execution_timeout=timedelta(seconds=20))
    def overdue(name, autocommit, ti):
        started = time.time()
        time.sleep(15)
        try:
            hook.run("INSERT INTO timeouts VALUES (%s)", autocommit, (name,))
        except BaseException as error:
            ti.xcom_push("ended", [type(error).__name__, time.time() - started > 25])
            raise

    @task(execution_timeout=timedelta(seconds=3), trigger_rule="all_done")
    def sleeper(ti):
        started = time.time()
        try:
            hook.run("SELECT pg_sleep(10)")
        finally:
            ti.xcom_push("slept", time.time() - started > 9)

    @task(trigger_rule="all_done")
    def authors():
        return hook.get_first("SELECT array_agg(author ORDER BY author) FROM timeouts")[0]

    tasks = [
        task(hold)("LOCK TABLE timeouts", 0, 40),
        limited.override(task_id="lock_timeout")("SET lock_timeout = '3s'; TABLE timeouts"),
        limited.override(task_id="statement_timeout")(["SET statement_timeout = '4s'", "TABLE timeouts"]),
        limited.override(task_id="nowait")("LOCK TABLE timeouts NOWAIT"),
        limited.override(task_id="long_sleep")(["SET statement_timeout = '2s'", "SELECT pg_sleep(60)"]),
        overdue.override(task_id="overdue_in_transaction")("in a transaction", False),
        overdue.override(task_id="overdue_autocommit")("autocommit", True),
    ]
    prepare() >> tasks >> authors() >> sleeper()
