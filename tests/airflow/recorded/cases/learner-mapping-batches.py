"""Mapping over batches, filtering with a skip, and reducing the results."""

import json

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task

with DAG("learner_mapping_batches"):

    @task
    def batches():
        return [[1, 2], [3], []]

    @task(max_active_tis_per_dagrun=1)
    def total(batch, ti=None):
        if not batch:
            raise AirflowSkipException
        return {"sum": sum(batch), "index": ti.map_index}

    @task(trigger_rule="none_failed")
    def reduce(totals):
        found = [len(totals), totals[-1], [one["sum"] for one in totals[:1]], list(reversed(totals)), bool(totals)]
        for attempt in (lambda: json.dumps(totals), lambda: totals + [], lambda: totals[5], lambda: totals["sum"]):
            try:
                attempt()
            except Exception as error:
                found.append(type(error).__name__)
        return found

    @task
    def keyed() -> dict:
        return {"bb": 1, "a": 2}

    @task
    def show(item):
        return repr(item)

    made = batches()
    reduce(total.expand(batch=made))
    show.expand(item=keyed())
    PythonOperator.partial(task_id="classic", python_callable=lambda *n: n).expand(op_args=made)
