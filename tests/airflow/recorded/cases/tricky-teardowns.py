"""Teardowns with two setups, a skipped setup, no setup, and in a `with` block."""

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, setup, teardown, task

with DAG("tricky_teardowns"):

    @task
    def step(how="succeed"):
        if how == "fail":
            raise ValueError
        if how == "skip":
            raise AirflowSkipException

    def make(name, how="succeed", **options):
        return step.override(task_id=name, **options)(how)

    good, bad, work = make("a_good"), make("a_bad", "fail"), make("a_work")
    [good, bad] >> work >> make("a_drop").as_teardown(setups=[good, bad]) >> make("a_after", trigger_rule="all_done")

    create = make("b_create", "skip")
    create >> make("b_work") >> make("b_drop").as_teardown(setups=create)

    make("c_work", "fail") >> make("c_drop").as_teardown() >> make("c_after")

    create = make("d_create", "fail")
    create >> make("d_first") >> make("d_second") >> make("d_drop").as_teardown(setups=create)

    @setup
    def e_create():
        return "cluster"

    @teardown
    def e_drop(name):
        return name

    with e_drop(e_create()):
        make("e_work", "skip")
