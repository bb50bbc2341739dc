from datetime import timedelta

from airflow.providers.http.hooks.http import HttpHook
from airflow.sdk import DAG, task


def alert(context):
    print(f"ALERT: {context['ti'].task_id} needs a person")


with DAG("payouts", schedule=None):

    @task(
        retries=5,
        retry_delay=timedelta(minutes=1),
        retry_exponential_backoff=True,
        execution_timeout=timedelta(seconds=150),
        on_failure_callback=alert,
    )
    def fetch_balance():
        return HttpHook("GET", "kassa").run("/balance").json()["roubles"]

    fetch_balance()
