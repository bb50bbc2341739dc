"""Groups made in a loop, returned from functions, and pulled from by the wrong name."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, TaskGroup, task, task_group

with DAG("learner_groups_wiring"):

    @task
    def value(x):
        return x

    @task
    def pull(ti=None):
        return [ti.xcom_pull(task_ids=name) for name in ("value", "oslo.value", "oslo", "flat")]

    @task_group(default_args={"retries": 2})
    def pair(x):
        return [value(x), value(x + 1)]

    @task_group
    def named(x):
        return {"one": value(x)}

    groups = []
    for city in ("oslo", "bern"):
        with TaskGroup(city) as group:
            value(city)
        groups.append(group)
    with TaskGroup("plain", prefix_group_id=False) as plain:
        value.override(task_id="flat")(0)
    EmptyOperator(task_id="start") >> groups >> plain >> pull()
    value.override(task_id="both")(pair(1))
    value.override(task_id="one")(named(5)["one"])
