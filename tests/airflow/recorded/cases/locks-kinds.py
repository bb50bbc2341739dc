"""Advisory, table and row locks each put two overlapping tasks in order, and SKIP LOCKED does not wait."""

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


def reload(table, lock):
    return f"{lock}; DELETE FROM {table}; INSERT INTO {table} SELECT generate_series(1, 3)"


with DAG("locks_kinds", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def prepare():
        for table in ("by_advisory", "by_table", "by_row"):
            hook.run(f"CREATE TABLE {table} AS SELECT generate_series(1, 3) AS n")

    @task
    def onlooker():
        time.sleep(15)
        free = hook.get_first("SELECT array_agg(n) FROM (SELECT n FROM by_row ORDER BY n FOR UPDATE SKIP LOCKED) free")[0]
        got = hook.get_first("SELECT pg_try_advisory_xact_lock(71)")[0]
        started = time.time()
        count = hook.get_first("SELECT count(*) FROM by_table")[0]
        return {"free": free, "got": got, "count": count, "waited": time.time() - started > 3}

    @task
    def totals():
        return list(
            hook.get_first(
                "SELECT (SELECT count(*) FROM by_advisory), (SELECT count(*) FROM by_table), (SELECT sum(n) FROM by_row)"
            )
        )

    work = {
        "advisory": reload("by_advisory", "SELECT pg_advisory_xact_lock(71)"),
        "table": reload("by_table", "LOCK TABLE by_table"),
        "row": "UPDATE by_row SET n = n * 10 WHERE n % 10 NOT IN (2, 3)",
    }
    firsts = [task(hold, task_id=f"first_{name}")(sql, 0, 30) for name, sql in work.items()]
    seconds = [task(hold, task_id=f"second_{name}")(sql, 15) for name, sql in work.items()]
    prepare() >> [*firsts, *seconds, onlooker()] >> totals()
