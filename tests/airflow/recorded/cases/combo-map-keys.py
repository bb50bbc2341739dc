"""A key of a mapped task's outputs is a lazy list; default_args do not fill a mapped function."""

from datetime import datetime
from airflow.sdk import DAG, task


with DAG(dag_id="combo_map_keys", start_date=datetime(2026, 1, 1), default_args={"unit": "kg"}) as dag:
    @task
    def split(n, unit="none") -> dict:
        return {"n": n, "unit": unit}
    @task
    def gather(ns, absent, unit="none"):
        return [list(ns), list(absent), unit]
    parts = split.expand(n=(1, 2))
    gather(parts["n"], parts["absent"])
