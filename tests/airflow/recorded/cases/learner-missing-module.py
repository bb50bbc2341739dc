"""A module of the learner's that is not there is an ordinary error: it can be caught, and it is retried."""

from airflow.sdk import DAG, task


def remember(context):
    context["ti"].xcom_push("error", repr(context["exception"]))


with DAG("learner_missing_module"):

    @task(retries=1, retry_delay=0, on_failure_callback=remember)
    def use():
        from include.my_helpers import load

        load()

    use()
