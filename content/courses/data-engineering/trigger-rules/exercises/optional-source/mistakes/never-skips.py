from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task
    def stage_orders():
        print("Orders staged")

    @task
    def stage_promos(logical_date=None):
        if logical_date.isoweekday() >= 6:
            return
        print("Promo codes staged")

    @task
    def load():
        print("Loaded")

    @task
    def publish():
        print("Published")

    [stage_orders(), stage_promos()] >> load() >> publish()
