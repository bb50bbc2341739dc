"""What can be pushed, under which keys, and how it is read back."""

import pendulum
import uuid
from datetime import datetime, time, timedelta, timezone
from decimal import Decimal
from enum import Enum
from typing import NamedTuple
from collections import Counter, OrderedDict, deque
from airflow.sdk import Asset, DAG, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found


class Colour(Enum):
    RED = "red"
class Word(str, Enum):
    A = "a"
class Row(NamedTuple):
    n: int

with DAG(dag_id="combo_xcom_pushes", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def pushes(ti):
        def trip(value, key="k"):
            ti.xcom_push(key=key, value=value)
            return ti.xcom_pull(task_ids="pushes", key=key)
        return probe("""
            trip(1, "twice"), trip(2, "twice")
            trip(1, "a/b")
            trip(1, "with space")
            trip(None, "none")
            trip(Colour.RED)
            trip(Word.A)
            trip(Row(1))
            trip(OrderedDict(b=1, a=2))
            trip(Counter("aab"))
            trip(deque([1]))
            trip(range(2))
            trip(b"x")
            trip(time(1, 2))
            trip(uuid.UUID(int=1))
            trip(pendulum.duration(days=1))
            trip(pendulum.datetime(2026, 1, 1, tz="Europe/Paris"))
            trip(pendulum.date(2026, 1, 1))
            trip(datetime(2026, 1, 1, tzinfo=timezone.utc))
            trip(Decimal("1.50"))
            trip(Decimal("12"))
            trip({(1, 2): 3})
            trip({"a": 1}.keys())
            trip(frozenset([1]))
            trip(timedelta(hours=1, microseconds=5))
            trip(ValueError("x"))
            trip(Asset("s3://a/b"))
            trip("")
            ti.xcom_pull(task_ids="pushes", key=None)
            ti.xcom_pull(task_ids=[], key="k")
            ti.xcom_pull(task_ids=("pushes", "nobody"), key="twice")
            ti.xcom_pull("pushes", "twice")
            ti.xcom_pull(task_ids="pushes", key="twice", map_indexes=[-1, 0], default=7)
            ti.xcom_push("k", 1, execution_date=None)
            """, trip=trip, ti=ti)
    pushes()
