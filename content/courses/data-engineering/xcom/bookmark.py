from datetime import timedelta

from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task(retries=1, retry_delay=timedelta(minutes=1))
    def download(ti=None):
        done = ti.xcom_pull(task_ids="download", key="page") or 0
        for page in range(done + 1, 6):
            if page == 4 and ti.try_number == 1:
                raise ConnectionError("Kassa hung up")
            print(f"Page {page}")
            ti.xcom_push(key="page", value=page)
        return done + 1

    download()
