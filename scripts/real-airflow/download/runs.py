"""Prints the runs in the SQLite database of an Airflow, as `runRow` in scenario.ts has them."""

import json
import sqlite3
import sys

database = sqlite3.connect(sys.argv[1])


def instances(dag: str, run: str) -> list[dict[str, object]]:
    found = database.execute(
        "SELECT task_id, map_index, state, try_number FROM task_instance WHERE (dag_id, run_id) = (?, ?)", (dag, run)
    )
    return [
        {"taskId": task, "mapIndex": index, "state": state, "tryNumber": tries, "xcoms": xcoms(dag, run, task, index)}
        for task, index, state, tries in found.fetchall()
    ]


def xcoms(*instance: object) -> list[tuple[str, object]]:
    found = database.execute(
        "SELECT key, CAST(value AS TEXT) FROM xcom WHERE (dag_id, run_id, task_id, map_index) = (?, ?, ?, ?)", instance
    )
    return [(key, json.loads(value)) for key, value in found]


runs = database.execute("SELECT dag_id, run_id, state FROM dag_run ORDER BY id").fetchall()
print(json.dumps([{"dagId": d, "runId": r, "state": state, "instances": instances(d, r)} for d, r, state in runs]))
