"""SQL from Python as beginners send it."""

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, names))
        except Exception as error:
            found[line] = type(error).__name__
    return found


with DAG("learner_sql_slips"):

    @task
    def look(logical_date=None):
        hook = PostgresHook(postgres_conn_id="warehouse")
        hook.run("CREATE TABLE learner_slips (id serial PRIMARY KEY, city text, day date, tags jsonb)")
        return probe(
            """
            hook.get_records("SELECT %s", parameters=("Oslo"))
            hook.get_records("SELECT %s", "O")
            hook.get_records("SELECT ?", [1])
            hook.get_records("SELECT :a", {"a": 1})
            hook.get_records("SELECT 'a' LIKE 'a%', %s", [1])
            hook.get_records("SELECT '%s'", ["a"])
            hook.get_records("SELECT %d", [1])
            hook.get_records("SELECT 1 IN %s, 1 = ANY(%s)", [(1, 2), [1, 2]])
            hook.get_records("SELECT 1 IN %s", [[1, 2]])
            hook.get_records("SELECT 1 IN %s", [()])
            hook.get_records("SELECT * FROM %s", ["learner_slips"])
            hook.get_records("SELECT %s", [day])
            hook.get_records("SELECT %s", [day.date()])
            hook.get_records("SELECT '{{ ds }}'::date")
            hook.run("INSERT INTO learner_slips (tags) VALUES (%s)", ({"a": 1},))
            hook.run("INSERT INTO learner_slips (tags) VALUES (%s)", parameters=({"a": 1},))
            hook.get_first("INSERT INTO learner_slips (city) VALUES ('a') RETURNING id")
            hook.get_conn().cursor().execute("INSERT INTO learner_slips (city) VALUES ('lost')")
            hook.insert_rows("learner_slips", [{"city": "b"}], ["city"])
            hook.insert_rows("learner_slips", ["c"], ["city"])
            hook.insert_rows("learner_slips", [("d",), ("e", 1)], ["city"])
            hook.insert_rows("learner_slips", [], ["city"])
            hook.insert_rows("learner_slips", [("f",)], "city")
            hook.insert_rows("learner_slips", [("g",)], ["city"], commit_every=0)
            hook.insert_rows("learner_slips", [("h",)], ["city"], executemany=True)
            hook.get_records("SELECT city FROM learner_slips ORDER BY id")
            hook.get_first("SELECT 1 WHERE false")
            hook.run("VACUUM learner_slips")
            hook.run("VACUUM learner_slips", autocommit=True)
            hook.run("-- nothing")
            hook.get_records(["SELECT 1", "SELECT 2"])
            hook.placeholder, hook.conn_name_attr, hook.supports_autocommit
            hook.execute("SELECT 1")
            """,
            hook=hook,
            day=logical_date,
        )

    look()
