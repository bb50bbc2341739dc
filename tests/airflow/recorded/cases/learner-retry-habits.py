"""Retrying by hand, catching too much, and timeouts that are caught."""

import time
from datetime import timedelta

from airflow.exceptions import AirflowException, AirflowFailException, AirflowSkipException
from airflow.sdk import DAG, Variable, task

with DAG("learner_retry_habits", default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):

    @task
    def swallows_a_skip():
        try:
            raise AirflowSkipException
        except Exception as error:
            raise AirflowException("Load failed") from error

    @task
    def returns_an_error():
        return AirflowFailException("No")

    @task(execution_timeout=timedelta(seconds=3))
    def bare_except(ti=None):
        try:
            time.sleep(30)
        except:
            return "caught"

    @task
    def remembers():
        done = Variable.get("learner_done", default=[], deserialize_json=True)
        Variable.set("learner_done", [*done, len(done)], serialize_json=True)
        if not done:
            raise TimeoutError
        return done

    @task
    def group():
        raise ExceptionGroup("Several", [AirflowSkipException()])

    swallows_a_skip(), returns_an_error(), bare_except(), remembers(), group()
