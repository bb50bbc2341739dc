"""Tasks never hold more slots than the pool has."""

import time

from airflow.sdk import DAG, Variable, task

with DAG("pools_slots"):

    @task(pool="slots")
    def hold(ti=None):
        start = time.time()
        time.sleep(3)
        Variable.set(f"pools_slots_{ti.task_id}", [start, time.time()], serialize_json=True)

    @task
    def overlaps():
        wide, *narrow = (Variable.get(f"pools_slots_{name}", deserialize_json=True) for name in ("wide", "a", "b"))
        return any(wide[0] < end and start < wide[1] for start, end in narrow)

    holders = [hold.override(task_id=name, pool_slots=slots)() for name, slots in (("a", 1), ("wide", 2), ("b", 1))]
    holders >> overlaps()
