from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.providers.standard.operators.empty import (
    EmptyOperator,
)
from airflow.sdk import DAG


def send_alert(context):
    PostgresHook("warehouse").run(
        "INSERT INTO outbox VALUES (%s)",
        parameters=[f"The run for {context['ds']} has failed"],
    )


def sql_task(name, trigger_rule="all_success"):
    return SQLExecuteQueryOperator(
        task_id=name,
        conn_id="warehouse",
        sql=f"{name}.sql",
        trigger_rule=trigger_rule,
    )


with DAG("nightly", schedule=None, on_failure_callback=send_alert):
    orders = sql_task("stage_orders")
    payments = sql_task("stage_payments")
    load = sql_task("load")
    publish = sql_task("publish")
    cleanup = sql_task(
        "cleanup",
        trigger_rule="all_done",
    )
    done = EmptyOperator(task_id="done")

    [orders, payments] >> load >> publish >> done
    [orders, payments, publish] >> cleanup
