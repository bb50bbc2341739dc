"""Variables of every type, and connections."""

import os
from datetime import date, datetime
from airflow.sdk import BaseHook, Connection, DAG, Variable, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found



with DAG(dag_id="combo_variables", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def look():
        return probe("""
            Variable.set("combo_n", 5)
            Variable.get("combo_n", None)
            Variable.set("combo_d", {"b": 1, "a": [2]}, serialize_json=True), Variable.get("combo_d")
            Variable.get("combo_d", deserialize_json=True)
            Variable.set("combo_e", ""), Variable.get("combo_e", "default")
            Variable.set("combo_z", None), Variable.get("combo_z", "default")
            Variable.set("combo_t", date(2026, 1, 1), serialize_json=True)
            Variable.set("combo_s", "text"), Variable.get("combo_s", deserialize_json=True)
            Variable.get("combo_absent", default="[1]", deserialize_json=True)
            Variable.delete("combo_absent")
            Variable.delete("combo_s"), Variable.get("combo_s", 0)
            Variable.setdefault("combo_x", 1)
            BaseHook.get_connection("absent")
            Connection.get("warehouse").schema, Connection.get("warehouse").conn_type
            Connection.get("warehouse").extra_dejson
            type(BaseHook.get_hook("warehouse")).__name__
            os.environ.update(AIRFLOW_CONN_MINE="http://u:p@example.invalid:81/s?a=1"), Connection.get("mine").port
            Connection(conn_id="c", conn_type="http", host="h", port=1).get_uri()
            """)
    look()
