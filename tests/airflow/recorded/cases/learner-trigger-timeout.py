"""A parent that waits for its child for longer than its own execution_timeout."""

import time
from datetime import timedelta

from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import DAG, task


def after(context, result):
    context["ti"].xcom_push("post_execute", True)


with DAG("learner_trigger_timeout"):

    @task
    def choose():
        return {"city": "Oslo"}

    TriggerDagRunOperator(
        task_id="run_child",
        trigger_dag_id="learner_trigger_timeout_child",
        trigger_run_id="child_{{ ds_nodash }}",
        conf=choose(),
        logical_date="{{ logical_date }}",
        wait_for_completion=True,
        poke_interval=3,
        execution_timeout=timedelta(seconds=10),
        post_execute=after,
    )

with DAG("learner_trigger_timeout_child"):

    @task
    def slow(dag_run=None, params=None, ds=None):
        time.sleep(20)
        return [dag_run.conf, params, ds]

    slow()
