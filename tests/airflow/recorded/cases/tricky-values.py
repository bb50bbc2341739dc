"""Values that go through XComs."""

from datetime import datetime

from airflow.sdk import DAG, task

import decimal
import enum
import uuid

import pendulum


class Colour(enum.Enum):
    RED = "red"


VALUES = {
    "int_keys": {1: "a", 2.5: "b", None: "c"},
    "tuple_key": {(1, 2): "a"},
    "bytes": b"a",
    "uuid": uuid.UUID(int=1),
    "enum": Colour.RED,
    "range": range(2),
    "frozen": frozenset([1]),
    "big": 10**30,
    "decimal": decimal.Decimal("1.10"),
    "naive": datetime(2026, 6, 1),
    "zoned": pendulum.datetime(2026, 6, 1, tz="Asia/Tokyo"),
    "pendulum_date": pendulum.date(2026, 6, 1),
    "duration": pendulum.duration(hours=1),
    "reserved": {"__classname__": "x"},
    "key_order": {"bb": 1, "c": 2, "a": 3},
    "float": [1.0, 1e15],
}

with DAG("tricky_values"):

    @task
    def push(ti=None):
        errors = {}
        for key, value in VALUES.items():
            try:
                ti.xcom_push(key, value)
            except Exception:
                errors[key] = "refused"
        return errors

    @task
    def pull(ti=None):
        seen = {}
        for key in VALUES:
            try:
                seen[key] = repr(ti.xcom_pull("push", key=key))
            except Exception as error:
                seen[key] = type(error).__name__
        return seen

    @task
    def twice(ti=None):
        ti.xcom_push("key", 1)
        ti.xcom_push("key", 2)

    @task
    def pushed_and_returned(ti=None):
        ti.xcom_push("return_value", 1)
        return 2

    push() >> pull()
    twice(), pushed_and_returned()
