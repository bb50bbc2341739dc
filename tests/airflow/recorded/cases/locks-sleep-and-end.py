"""Others run during pg_sleep, a snapshot goes stale, and one task can end another's connection."""

import time
from datetime import datetime

import psycopg2
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

hook = PostgresHook("warehouse")


with DAG("locks_sleep_and_end", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def prepare():
        hook.run("CREATE TABLE naps AS SELECT 1 AS n; CREATE TABLE stale AS SELECT 1 AS n")

    @task
    def napper():
        hook.run("INSERT INTO naps VALUES (2); SELECT pg_sleep(30)")

    @task
    def repeatable():
        connection = hook.get_conn()
        connection.set_session(isolation_level="REPEATABLE READ")
        cursor = connection.cursor()
        cursor.execute("TABLE stale")
        time.sleep(30)
        try:
            cursor.execute("UPDATE stale SET n = n + 1")
        except Exception as error:
            return type(error).__name__

    @task
    def victim(sql, pause):
        connection = hook.get_conn()
        cursor = connection.cursor()
        try:
            cursor.execute(sql)
            time.sleep(pause)
            cursor.execute("SELECT 1")
        except psycopg2.OperationalError as error:
            seen = [type(error).__name__, connection.closed]
        try:
            connection.rollback()
        except Exception as error:
            seen.append(type(error).__name__)
        return seen

    @task
    def meddler():
        time.sleep(15)
        hook.run("UPDATE stale SET n = 5")
        hook.run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE '/* end */%'")
        hook.run("SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE query LIKE '/* cancel */%'")
        return hook.get_first("SELECT count(*) FROM naps")[0]

    prepare() >> [
        napper(),
        repeatable(),
        victim.override(task_id="ended_idle")("/* end */ SELECT 1", 30),
        victim.override(task_id="ended_busy")("/* end */ SELECT pg_sleep(100)", 0),
        victim.override(task_id="cancelled")("/* cancel */ SELECT pg_sleep(100)", 0),
        meddler(),
    ]
