"""Settings that are changed on a task or a DAG after it is made."""

from datetime import timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("learner_changed_later") as dag:

    @task
    def fails():
        raise RuntimeError

    @task
    def after():
        pass

    first = fails()
    first.operator.retries = 1
    first.operator.retry_delay = timedelta(seconds=1)
    ignored = after()
    ignored.trigger_rule = "all_done"
    changed = after()
    changed.operator.trigger_rule = "all_done"
    first >> [ignored, changed]
    dag.default_args["trigger_rule"] = "one_failed"
    first >> EmptyOperator(task_id="with_new_defaults")

    @task(retries=1, retry_delay=1)
    def gives_up(task=None, ti=None):
        task.retries = 0
        ti.max_tries = 0
        raise RuntimeError

    gives_up()
