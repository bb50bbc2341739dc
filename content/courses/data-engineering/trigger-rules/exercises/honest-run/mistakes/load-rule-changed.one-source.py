from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.providers.standard.operators.empty import (
    EmptyOperator,
)
from airflow.sdk import DAG


def sql_task(name, trigger_rule="all_success"):
    return SQLExecuteQueryOperator(
        task_id=name,
        conn_id="warehouse",
        sql=f"{name}.sql",
        trigger_rule=trigger_rule,
    )


with DAG("nightly", schedule=None):
    orders = sql_task("stage_orders")
    payments = sql_task("stage_payments")
    load = sql_task("load", trigger_rule="none_failed_min_one_success")
    publish = sql_task("publish")
    cleanup = sql_task(
        "cleanup",
        trigger_rule="all_done",
    )
    alert = sql_task("alert", trigger_rule="one_failed")
    done = EmptyOperator(task_id="done")

    [orders, payments] >> load >> publish >> [alert, done]
    [orders, payments, publish] >> cleanup
