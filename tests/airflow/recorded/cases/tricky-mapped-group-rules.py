"""Inside a mapped group each copy has its own fate, and outside it all copies count."""

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task, task_group

with DAG("tricky_mapped_group_rules"):

    @task
    def numbers():
        return [0, 1, 2]

    @task
    def first(n):
        if n == 1:
            raise AirflowSkipException
        return 4 // n

    @task
    def show(value, ti=None):
        pulled = ti.xcom_pull(task_ids="each.first")
        return repr([value, pulled if pulled is None or isinstance(pulled, int) else list(pulled)])

    @task.short_circuit
    def gate(n):
        return n

    @task_group
    def each(n):
        value = first(n)
        show(value)
        show.override(task_id="on_failure", trigger_rule="one_failed")(value)
        show.override(task_id="tolerant", trigger_rule="none_failed")(value)
        gate(n) >> show.override(task_id="gated")(n)

    each.expand(n=numbers()) >> [EmptyOperator(task_id=rule, trigger_rule=rule) for rule in ("one_success", "all_done")]
