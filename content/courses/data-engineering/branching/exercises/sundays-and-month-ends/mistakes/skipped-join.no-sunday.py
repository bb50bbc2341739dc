from datetime import timedelta

from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task
    def load():
        print("Loaded")

    @task.branch
    def choose(logical_date=None):
        tomorrow = logical_date + timedelta(days=1)
        if tomorrow.day == 1:
            return "close_month"
        return "ordinary_day"

    @task
    def close_month():
        print("Month closed")

    @task
    def pay_couriers():
        print("Couriers paid")

    @task
    def ordinary_day():
        print("Nothing special")

    @task
    def publish():
        print("Published")

    paths = [close_month(), pay_couriers(), ordinary_day()]
    load() >> choose() >> paths >> publish()
