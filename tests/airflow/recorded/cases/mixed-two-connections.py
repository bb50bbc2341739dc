"""A second connection sees only what is committed, and a timeout rolls back what is not."""

import time
from datetime import timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

def hook():
    return PostgresHook(postgres_conn_id="warehouse")


COUNT = "SELECT count(*) FROM mixed_two_connections"
INSERT = "INSERT INTO mixed_two_connections VALUES (1)"

with DAG("mixed_two_connections", default_args={"trigger_rule": "all_done"}):

    @task
    def overlap():
        hook().run("CREATE TABLE mixed_two_connections (n int)")
        conn = hook().get_conn()
        cursor = conn.cursor()
        cursor.execute("SET work_mem = '77MB'; " + COUNT)
        hook().run(INSERT)
        cursor.execute(INSERT)
        seen = [hook().get_first(COUNT)[0]]
        cursor.execute("SHOW work_mem")
        conn.commit()
        return [*seen, hook().get_first(COUNT)[0], cursor.fetchone()[0]]

    @task
    def forgotten():
        hook().get_conn().cursor().execute(INSERT)
        hook().run(INSERT)
        return hook().get_first(COUNT)[0]

    @task
    def temporary():
        conn = hook().get_conn()
        conn.cursor().execute("CREATE TEMP TABLE scratch AS SELECT 1 AS n")
        conn.commit()
        hook().run(INSERT)
        cursor = conn.cursor()
        cursor.execute("SELECT n FROM scratch")
        return [cursor.fetchone()[0], hook().get_first("SELECT to_regclass('scratch')")[0]]

    @task(execution_timeout=timedelta(seconds=15))
    def timed_out():
        with hook().get_conn() as conn:
            conn.cursor().execute(INSERT)
            time.sleep(60)

    @task
    def count():
        return hook().get_first(COUNT)[0]

    overlap() >> forgotten() >> temporary() >> timed_out() >> count()
