"""A branch and its join inside a group that is mapped over an XCom, with tasks after the join."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG(dag_id="edge_lane_join", start_date=datetime(2026, 1, 1), schedule=None):

    @task
    def numbers():
        return [1, 2]

    @task.branch
    def choose(n):
        return "lane.odd" if n % 2 else "lane.even"

    @task_group
    def lane(n):
        join = EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success")
        choose(n) >> [EmptyOperator(task_id="odd"), EmptyOperator(task_id="even")] >> join
        join >> [EmptyOperator(task_id="strict"), EmptyOperator(task_id="lenient", trigger_rule="none_failed")]
        return join

    joined = lane.expand(n=numbers())
    joined >> [EmptyOperator(task_id="end"), EmptyOperator(task_id="end_anyway", trigger_rule="all_done")]
