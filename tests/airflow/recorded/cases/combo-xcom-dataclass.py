"""A dataclass can be pushed, but not read back."""

from datetime import datetime
from dataclasses import dataclass
from airflow.sdk import DAG, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found


@dataclass
class Row:
    n: int

with DAG(dag_id="combo_xcom_dataclass", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def give(ti):
        return probe("ti.xcom_push('return_value', Row(1))\nti.xcom_pull('give')\nti.xcom_push('return_value', 1)", ti=ti)
    give()
