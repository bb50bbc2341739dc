import json
from datetime import timedelta

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk import DAG, task

SMALL = {
    "1,000 bytes": "x" * 998,
    "100 Russian letters": "я" * 100,
    "250 zeros": [0] * 250,
    "80 pairs": {str(number): 0 for number in range(80)},
    "zero": 0,
    "false": False,
    "empty string": "",
    "empty list": [],
    "null": None,
    "JSON in a string": "[1, 2]",
    "address of a file": "s3://strizh-landing/rates.json",
    "address in strizh-xcom": "s3://strizh-xcom/readme.json",
    "bucket and key": {"bucket": "strizh-landing", "key": "rates.json"},
}
LARGE = {
    "1,001 bytes": "x" * 999,
    "the same again": "x" * 999,
    "600 Russian letters": "я" * 600,
    "600 quotes": '"' * 600,
    "long JSON in a string": json.dumps([0] * 400),
}

with DAG("odd_values", schedule=None):

    @task(retries=1, retry_delay=timedelta(minutes=1))
    def small(ti=None):
        for name, value in SMALL.items():
            ti.xcom_push(name, value)
        if ti.try_number == 1:
            raise ConnectionError("The first try always fails")

    @task
    def large(name):
        return LARGE[name]

    @task
    def changed(ti=None):
        """The names of the values that did not come back as they were pushed."""
        pulled = {name: ti.xcom_pull("small", key=name) for name in SMALL}
        pulled |= zip(LARGE, ti.xcom_pull("large"), strict=True)
        return [
            name
            for name, value in (SMALL | LARGE).items()
            if json.dumps(pulled[name], sort_keys=True) != json.dumps(value, sort_keys=True)
        ]

    @task
    def count_objects():
        return {bucket: len(S3Hook().list_keys(bucket)) for bucket in ("strizh-xcom", "strizh-landing")}

    [small(), large.expand(name=list(LARGE))] >> changed() >> count_objects()
