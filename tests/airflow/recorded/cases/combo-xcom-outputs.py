"""Annotations that switch on multiple outputs, and outputs nested in arguments."""

from datetime import datetime
from typing import Optional, TypedDict
from airflow.sdk import DAG, task


class Stats(TypedDict):
    rows: int

with DAG(dag_id="combo_xcom_outputs", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def typed() -> Stats:
        return {"rows": 2}
    @task
    def optional() -> Optional[dict]:
        return {"rows": 3}
    @task(do_xcom_push=False)
    def silent() -> dict:
        return {"rows": 4}
    @task
    def read(values, text):
        return [values, text]
    stats = typed()
    read({"a": [stats["rows"], stats["absent"]], "b": (optional(), silent()["rows"])}, f"{stats['rows']} rows")
