from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task
    def load():
        print("Loaded")

    @task.branch
    def choose(logical_date=None):
        chosen = []
        if logical_date.day == 31:
            chosen.append("close_month")
        if logical_date.isoweekday() == 7:
            chosen.append("pay_couriers")
        return chosen or "ordinary_day"

    @task
    def close_month():
        print("Month closed")

    @task
    def pay_couriers():
        print("Couriers paid")

    @task
    def ordinary_day():
        print("Nothing special")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published")

    paths = [close_month(), pay_couriers(), ordinary_day()]
    load() >> choose() >> paths >> publish()
