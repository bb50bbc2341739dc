"""A TaskFlow argument from a task that failed, was skipped, or lacks the key."""

from airflow.exceptions import AirflowFailException, AirflowSkipException
from airflow.sdk import DAG, task

with DAG("mixed_missing_xcom", default_args={"trigger_rule": "all_done"}):

    @task(multiple_outputs=True)
    def make(how):
        if how == "fail":
            raise AirflowFailException
        if how == "skip":
            raise AirflowSkipException
        return {"a": None}

    @task
    def show(value):
        return repr(value)

    failed, skipped, made = (make.override(task_id=how)(how) for how in ("fail", "skip", "make"))
    show.override(task_id="of_failed")(failed)
    show.override(task_id="key_of_skipped")(skipped["a"])
    show.override(task_id="none_key")(made["a"])
    show.override(task_id="absent_key")({"nested": [made["b"]]})
