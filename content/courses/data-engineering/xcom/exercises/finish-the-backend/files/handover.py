from datetime import timedelta

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk import DAG, task

with DAG("handover", schedule=None):

    @task(retries=1, retry_delay=timedelta(minutes=1))
    def small(ti=None):
        ti.xcom_push("orders", 333)
        ti.xcom_push("file", "s3://strizh-landing/kassa/2026-06-01.json")
        ti.xcom_push("note", "x" * 900)
        if ti.try_number == 1:
            raise ConnectionError("The first try always fails")
        return {"ready": True}

    @task(retries=1, retry_delay=timedelta(minutes=1))
    def large(city, ds=None, ti=None):
        if ti.try_number == 1:
            ti.xcom_push("draft", ["draft"] * 200)
            raise ConnectionError("The first try always fails")
        ti.xcom_push("summary", {"text": f"{city} " * 200})
        return [f"{ds} {city} {n}" for n in range(100)]

    @task
    def read(ti=None):
        return {
            "small": [ti.xcom_pull("small", key=key) for key in ("orders", "file", "return_value")],
            "last_rows": [rows[-1] for rows in ti.xcom_pull("large")],
            "summaries": [summary["text"].split()[0] for summary in ti.xcom_pull("large", key="summary")],
        }

    @task
    def count_objects():
        return len(S3Hook().list_keys("strizh-xcom"))

    [small(), large.expand(city=["Moscow", "Kazan"])] >> read() >> count_objects()
