from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk import DAG, task
from airflow.sdk.execution_time.xcom import XCom

ALIKE = ["a b", "a_b", "a/b", "A_b", "Москва", "Казань"]

with DAG("neighbours", schedule=None):

    @task
    def first(ti=None):
        ti.xcom_push("rows", ["draft"] * 200)
        ti.xcom_push("rows", ["first"] * 200)
        for key in ALIKE:
            ti.xcom_push(key, [key] * 400)

    @task
    def second(ti=None):
        ti.xcom_push("rows", ["second"] * 200)
        ti.xcom_push("row", ["second"] * 200)
        XCom.delete("row", ti.task_id, ti.dag_id, ti.run_id)

    @task
    def read(ti=None):
        rows = [ti.xcom_pull(name, key="rows")[0] for name in ("first", "second")]
        return rows + [ti.xcom_pull("first", key=key)[0] for key in ALIKE]

    @task
    def tidy(ti=None):
        """The number of objects that its deleted XComs leave behind."""
        before = len(S3Hook().list_keys("strizh-xcom"))
        for key in ALIKE:
            ti.xcom_push(key, [key] * 400)
            XCom.delete(key, ti.task_id, ti.dag_id, ti.run_id)
        return len(S3Hook().list_keys("strizh-xcom")) - before

    first() >> second() >> tidy() >> read()
