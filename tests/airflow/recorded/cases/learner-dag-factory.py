"""DAGs made from a table of settings, and tasks that look at their DAG."""

import os
import sys
from datetime import datetime

import pendulum
from airflow.sdk import Variable, dag, get_parsing_context, task

SEEN = []

for name, tables in {"learner_dag_factory": ["a", "b"], "learner_dag_factory_other": ["c"]}.items():

    @dag(dag_id=name, start_date=pendulum.datetime(2026, 1, 1, tz="Europe/Moscow"), schedule=None, tags=["made"])
    def pipeline(limit: int = 5):
        @task
        def load(table, limit, dag=None, logical_date=None):
            SEEN.append(table)
            return [SEEN, limit, dag.timezone.name, str(logical_date), os.environ["AIRFLOW_CTX_TASK_ID"]]

        previous = None
        for table in tables + Variable.get("learner_more", default=["z"], deserialize_json=True):
            current = load.override(task_id=f"load_{table}")(table, limit)
            if previous:
                previous >> current
            previous = current

        @task
        def where():
            return [list(get_parsing_context()), os.path.basename(__file__), __name__ in sys.modules]

        where()

    pipeline()

if __name__ == "__main__":
    pipeline().test(logical_date=datetime(2026, 1, 1))
