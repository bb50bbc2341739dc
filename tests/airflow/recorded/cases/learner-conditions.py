"""run_if, skip_if and short circuits on what a run was given."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.latest_only import LatestOnlyOperator
from airflow.sdk import DAG, task

with DAG("learner_conditions", params={"full": False}):

    @task.run_if(lambda context: context["params"]["full"])
    @task
    def full():
        return 1

    @task.skip_if(lambda context: (context["logical_date"].day != 1, "Not the first"))
    @task.run_if(lambda context: context["ti"].try_number == 1)
    @task
    def monthly():
        return 2

    @task.short_circuit
    def rows(found):
        return found

    @task(trigger_rule="none_failed")
    def total(a, b):
        return [a, b]

    total(full(), monthly())
    rows("{{ params.full }}") >> EmptyOperator(task_id="text_is_true")
    total(rows([1, 2]), 0), total(rows([]), 0)
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="publish")
