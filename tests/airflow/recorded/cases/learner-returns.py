"""What people return from tasks without thinking of how it is stored."""

import collections
import enum
import typing
import uuid
from datetime import time

from airflow.sdk import DAG, task


class Colour(enum.Enum):
    RED = "red"


class Summary(typing.TypedDict):
    rows: int


with DAG("learner_returns"):

    @task
    def look(ti=None):
        values = {
            "counter": collections.Counter("aab"),
            "defaultdict": collections.defaultdict(list, a=[1]),
            "deque": collections.deque([1]),
            "keys": {"a": 1}.keys(),
            "range": range(2),
            "map": map(str, [1]),
            "bytes": b"a",
            "uuid": uuid.UUID(int=1),
            "enum": Colour.RED,
            "time": time(1, 2),
            "tuple_keys": {(1, 2): 3},
            "none_key": {None: 1, True: 2},
            "error": ValueError("a"),
        }
        found = {}
        for key, value in values.items():
            try:
                ti.xcom_push(key, value)
                found[key] = repr(ti.xcom_pull(task_ids="look", key=key))
            except Exception:
                found[key] = "raises"
        return found

    @task
    def typed() -> Summary:
        return {"rows": 1}

    @task
    def optional() -> dict | None:
        return {"rows": 1}

    @task
    def yields():
        yield 1

    look(), typed(), optional(), yields()
