from datetime import timedelta

from airflow.providers.http.hooks.http import HttpHook
from airflow.sdk import DAG, task

with DAG("payouts", schedule=None):

    @task(
        retries=3,
        retry_delay=timedelta(minutes=1),
    )
    def fetch_balance():
        return HttpHook("GET", "kassa").run("/balance").json()["roubles"]

    @task
    def pay(balance):
        print(f"Paying the couriers out of {balance} roubles")

    pay(fetch_balance())
