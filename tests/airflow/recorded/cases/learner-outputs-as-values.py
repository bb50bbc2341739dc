"""A task's output used as if it were already its value."""

from airflow.sdk import dag, task


@dag
def learner_outputs_as_values():
    @task
    def count():
        return 0

    @task
    def config():
        return {"table": "orders"}

    @task
    def show(value):
        return repr(value)

    n = count()
    if n:
        show.override(task_id="truthy")("an output is always true")
    if n == 0:
        show.override(task_id="equal")("never made")
    if n == count():
        show.override(task_id="same")("never made")
    if n.operator.output == n.operator.output:
        show.override(task_id="equal_outputs")(len({n.operator.task_id}))
    show.override(task_id="in_text")(f"n is {n}")
    show.override(task_id="missing_key")(config()["table"])
    show.override(task_id="nested")({"a": [n, (n, 1)]})
    show.override(task_id="function")(count.function())
    show.override(task_id="wrapped")(count.__wrapped__())


learner_outputs_as_values()
