"""Hook and cursor calls, and the values that they give."""

import pendulum
import psycopg2
from datetime import date, datetime, time
from airflow.sdk import DAG, task
from airflow.providers.postgres.hooks.postgres import PostgresHook


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found



with DAG(dag_id="combo_sql_hook", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def look():
        hook = PostgresHook("warehouse")
        hook.run("CREATE TABLE combo_hook (id int PRIMARY KEY, name text, at date, doc jsonb)")
        conn = hook.get_conn()
        cursor = conn.cursor()
        def code(sql):
            try:
                hook.run(sql)
            except psycopg2.Error as error:
                return type(error).__name__, error.pgcode, error.diag.constraint_name, str(error).splitlines()[0]
        return probe("""
            hook.insert_rows("combo_hook", [(1, "a'b"), (2, None)], ["id", "name"])
            hook.insert_rows("combo_hook", [(3, "c"), (1, "again")], ["id", "name"], commit_every=1)
            hook.insert_rows("combo_hook", [(4, "d"), (1, "again")], ["id", "name"])
            hook.insert_rows("combo_hook", [(5, "e")], ["id", "name"], commit_every=0)
            hook.insert_rows("combo_hook", [], ["id"])
            hook.insert_rows("combo_hook", [(6,), (7,)], ["id"], executemany=True)
            hook.get_records("SELECT id, name FROM combo_hook ORDER BY 1")
            hook.get_records("SELECT id FROM combo_hook WHERE id IN %s ORDER BY 1", [(1, 2)])
            hook.get_records("SELECT id FROM combo_hook WHERE id = ANY(%(ids)s)", {"ids": []})
            hook.get_first("SELECT 'a%'"), hook.get_first("SELECT 'a%%', %s", [1])
            hook.get_first("SELECT 'a%', %s", [1])
            hook.get_first("SELECT %s", [{"a": 1}])
            hook.get_first("SELECT %s, %s", [1])
            hook.get_first("SELECT %s", "a"), hook.get_first("SELECT %s", (date(2026, 1, 1),))
            hook.get_first("SELECT %s", [pendulum.datetime(2026, 1, 1)])
            hook.get_first("SELECT avg(id), sum(id), 1 / 2, 1.0 / 3, 0.1::real, 'NaN'::float, array_agg(id ORDER BY id) FROM combo_hook")
            hook.get_first("SELECT interval '1 month 2 hours', time '01:02', '1'::json, (1, 'a'), 1::money, 'x'::char(3)")
            hook.get_first("SELECT '00000000-0000-0000-0000-000000000001'::uuid, ARRAY[date '2026-01-01', NULL], int4range(1, 3)")
            hook.get_records(["SELECT 1", "SELECT 2"]), hook.get_first(["SELECT 1", "SELECT 2"])
            hook.get_records("DELETE FROM combo_hook WHERE id = 7 RETURNING id"), hook.get_records("UPDATE combo_hook SET id = id")
            hook.run("SELECT 1; SELECT 2;", handler=lambda c: c.fetchall(), split_statements=True, return_last=False)
            hook.run("UPDATE combo_hook SET id = id", handler=lambda c: (c.rowcount, c.statusmessage))
            hook.run("SELECT 1 AS a", handler=lambda c: tuple(c.description[0]))
            hook.run("-- nothing")
            hook.run("VACUUM combo_hook")
            hook.run("VACUUM combo_hook", autocommit=True)
            hook.run("BEGIN; INSERT INTO combo_hook VALUES (8); COMMIT; SELECT 1 / 0")
            hook.run("INSERT INTO combo_hook VALUES (9); SELECT 1 / 0", autocommit=True)
            hook.get_records("SELECT id FROM combo_hook WHERE id > 6")
            hook.run("CREATE TEMP TABLE combo_temp (a int)"), hook.get_first("SELECT * FROM combo_temp")
            hook.run("SET TIME ZONE 'Asia/Tokyo'"), hook.get_first("SHOW TimeZone")
            code("INSERT INTO combo_hook VALUES (1)"), code("SELEC 1"), code("SELECT 'x'::int")
            cursor.execute("SELECT 1 / 0")
            cursor.execute("SELECT 1")
            conn.commit(), cursor.execute("SELECT 1"), cursor.fetchone(), cursor.fetchone()
            setattr(conn, "autocommit", True)
            cursor.executemany("UPDATE combo_hook SET id = id WHERE id = %s", [(1,), (2,), (99,)]), cursor.rowcount
            cursor.fetchall()
            conn.close(), cursor.execute("SELECT 1")
            """, hook=hook, conn=conn, cursor=cursor, code=code)
    look()
