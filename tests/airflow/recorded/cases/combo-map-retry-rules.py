"""A retried instance, seen through rules that do not wait for all."""

from datetime import datetime
from airflow.exceptions import AirflowFailException
from airflow.sdk import DAG, task
from airflow.providers.standard.operators.empty import EmptyOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_map_retry_rules", start_date=datetime(2026, 1, 1)) as dag:
    @task(retries=1, retry_delay=0)
    def work(n, ti):
        ti.xcom_push(f"try_{ti.try_number}", n)
        if n and ti.try_number == 1:
            raise AirflowFailException("no") if n == 2 else ValueError("again")
        return n
    lanes = work.expand(n=[1, 2])
    lanes >> [empty(rule, rule) for rule in ("one_failed", "one_success", "all_failed", "all_done_min_one_success", "none_skipped", "all_skipped")]
