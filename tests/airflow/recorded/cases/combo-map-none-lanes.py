"""Instances that return nothing leave gaps, which later mappings close."""

from datetime import datetime
from airflow.sdk import DAG, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found



with DAG(dag_id="combo_map_none_lanes", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def odd(n):
        return n if n % 2 else None
    @task
    def again(n):
        return n
    @task
    def gather(values):
        return probe("len(v)\nv[-1]\nv[::-1]\nv[5]\nv + [1]\nbool(v)\n3 in v\nlist(reversed(v))\njson.dumps(v)\nv.index(3)\nv['a']", v=values)
    first = odd.expand(n=range(1, 4))
    again.expand(n=first)
    gather(first)
