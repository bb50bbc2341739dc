"""A triggered run gets `conf` as params, its failure fails the waiting task, and its id cannot be used twice."""

from datetime import timedelta

from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import DAG, task

with DAG("mixed_trigger_and_wait_child", params={"n": 0}):

    @task
    def invert(params=None):
        return 1 / params["n"]

    invert()

with DAG("mixed_trigger_and_wait", default_args={"trigger_dag_id": "mixed_trigger_and_wait_child", "poke_interval": 5, "trigger_rule": "all_done"}):
    (
        TriggerDagRunOperator(task_id="good", trigger_run_id="good", conf={"n": 4}, wait_for_completion=True)
        >> TriggerDagRunOperator(task_id="bad", trigger_run_id="bad", wait_for_completion=True)
        >> TriggerDagRunOperator(task_id="twice", trigger_run_id="good", retries=1, retry_delay=timedelta(seconds=1))
        >> TriggerDagRunOperator(task_id="twice_skipped", trigger_run_id="good", skip_when_already_exists=True)
    )
