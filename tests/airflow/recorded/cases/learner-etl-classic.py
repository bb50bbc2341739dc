"""A first DAG as older tutorials write it: PythonOperator, `dag=dag` and JSON text in XComs."""

import json
import textwrap
from datetime import datetime, timedelta

from airflow import DAG
from airflow.operators.python import PythonOperator

default_args = {
    "owner": "me",
    "depends_on_past": False,
    "email": ["me@example.com"],
    "email_on_failure": False,
    "retries": 1,
    "retry_delay": timedelta(seconds=1),
    "start_date": datetime(2026, 1, 1),
    "catchup": False,
    "provide_context": True,
}
dag = DAG("learner_etl_classic", default_args=default_args, description="First steps")
dag.doc_md = __doc__


def extract(**kwargs):
    kwargs["ti"].xcom_push("orders", '{"1001": 301.27, "1002": 433.21}')


def transform(ti, factor, *args, **kwargs):
    orders = json.loads(ti.xcom_pull(task_ids="extract", key="orders"))
    return {"total": round(sum(orders.values()) * factor, 2), "args": args, "keys": "factor" in kwargs}


def load(total, templates_dict):
    return [type(total).__name__, total, templates_dict]


def forgot_kwargs():
    return kwargs["ds"]


def needs_more(table):
    return table


t1 = PythonOperator(task_id="extract", python_callable=extract, dag=dag)
t1.doc_md = textwrap.dedent("""\
    #### Extract
    """)
t2 = PythonOperator(task_id="transform", python_callable=transform, op_kwargs={"factor": 2}, dag=dag)
t3 = PythonOperator(
    task_id="load",
    python_callable=load,
    op_args=["{{ ti.xcom_pull(task_ids='transform')['total'] }}"],
    templates_dict={"day": "{{ ds_nodash }}"},
    dag=dag,
)
t4 = PythonOperator(task_id="forgot_kwargs", python_callable=forgot_kwargs, dag=dag)
t5 = PythonOperator(task_id="needs_more", python_callable=needs_more, op_args="orders", retries=0, dag=dag)
t6 = PythonOperator(task_id="given_an_operator", python_callable=lambda x: str(x), op_args=[t2.output], dag=dag)
t7 = PythonOperator(task_id="not_its_output", python_callable=lambda x: str(x), op_kwargs={"x": t6}, dag=dag)
t1.set_downstream(t2)
t3.set_upstream(t2)
