from airflow.sdk import DAG, task

with DAG("nightly", schedule=None):

    @task
    def moscow():
        return 120

    @task(do_xcom_push=False)
    def kazan():
        return 70

    @task
    def by_name(ti=None):
        return str(ti.xcom_pull(task_ids=["kazan", "moscow"]))

    @task
    def by_key(ti=None):
        return str(ti.xcom_pull(key="return_value"))

    [moscow(), kazan()] >> by_name() >> by_key()
