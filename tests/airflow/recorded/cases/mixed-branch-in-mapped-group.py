"""Each copy of a mapped group branches by itself."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG("mixed_branch_in_mapped_group"):

    @task.branch
    def choose(n):
        return "each.odd" if n % 2 else "each.even"

    @task
    def echo(n):
        return n

    @task_group
    def each(n):
        sides = [echo.override(task_id=side)(n) for side in ("odd", "even")]
        choose(n) >> sides >> echo.override(task_id="join", trigger_rule="none_failed_min_one_success")(n)

    each.expand(n=[1, 2]) >> EmptyOperator(task_id="end")
