"""Clearing the failed try of the earlier run lets the later ones follow, in order."""

from datetime import datetime

from airflow.sdk import DAG, Variable, task

with DAG("past_released", start_date=datetime(2026, 1, 1)):

    @task(depends_on_past=True)
    def load(ds=None, ti=None):
        if ds == "2026-05-01" and ti.try_number == 1:
            raise ValueError(ds)
        days = Variable.get("past_released", default="") + " " + ds
        Variable.set("past_released", days)
        return days.split()

    load()
