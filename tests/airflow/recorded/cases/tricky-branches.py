"""Branches that are retried, nested, mapped, or name a task that is not directly downstream."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator
from airflow.sdk import DAG

with DAG("tricky_branches"):

    def empty(name, **options):
        return EmptyOperator(task_id=name, **options)

    def branch(name, choose, **options):
        return BranchPythonOperator(task_id=name, python_callable=choose, **options)

    retried = branch("retried", lambda ti: ["a1", "a2"][1 // (ti.try_number - 1)], retries=1, retry_delay=1)
    retried >> [empty("a1"), empty("a2"), empty("a3", trigger_rule="all_done")]
    branch("far", lambda: "b2") >> empty("b1") >> empty("b2", trigger_rule="none_failed")
    branch("nothing", lambda: []) >> empty("c1") >> empty("c2", trigger_rule="all_skipped")
    branch("number", lambda: 1) >> empty("d1")
    branch("as_set", lambda: {"e1"}) >> [empty("e1"), empty("e2")]
    branch("unpushed", lambda: "f1", do_xcom_push=False) >> [empty("f1"), empty("f2")]
    branch("last", lambda: None)
    mapped = PythonOperator.partial(task_id="g2", python_callable=str).expand(op_args=[[1], [2]])
    branch("over_mapped", lambda: "g1") >> [empty("g1"), mapped]
    [branch("yes", lambda: "h1"), branch("no", lambda: None)] >> empty("h1", trigger_rule="one_success")
