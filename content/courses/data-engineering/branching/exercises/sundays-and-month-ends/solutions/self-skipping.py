from datetime import timedelta

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task
    def load():
        print("Loaded")

    @task
    def close_month(logical_date=None):
        if (logical_date + timedelta(days=1)).day != 1:
            raise AirflowSkipException("The month goes on")
        print("Month closed")

    @task
    def pay_couriers(logical_date=None):
        if logical_date.isoweekday() != 7:
            raise AirflowSkipException("Not a Sunday")
        print("Couriers paid")

    @task(trigger_rule="none_failed")
    def publish():
        print("Published")

    load() >> [close_month(), pay_couriers()] >> publish()
