from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG, task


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
    load = sql_task("load")
    publish = sql_task("publish")
    cleanup = sql_task("cleanup").as_teardown()
    alert = sql_task("alert", trigger_rule="one_failed")

    @task
    def fail_the_run():
        raise RuntimeError("The night's work has failed")

    [orders, payments] >> load >> publish
    work = [orders, payments, load, publish]
    work >> cleanup
    work >> alert >> fail_the_run()
