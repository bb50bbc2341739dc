from datetime import timedelta

from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task.branch
    def choose(logical_date=None):
        tomorrow = logical_date + timedelta(days=1)
        if tomorrow.day == 1:
            return "close_month"
        return "publish"

    @task
    def close_month():
        print("Month closed")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published")

    choice, report = choose(), publish()
    choice >> close_month() >> report
    choice >> report
