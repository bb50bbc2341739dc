from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

DAY = "SELECT count(*), max(order_id) FROM orders WHERE ordered_at::date = %s"

with DAG("nightly", schedule=None):

    @task
    def count(ds=None, ti=None):
        orders, last_id = PostgresHook("warehouse").get_first(DAY, [ds])
        ti.xcom_push(key="last_id", value=last_id)
        return orders

    @task
    def report(orders, ti=None):
        last_id = ti.xcom_pull(
            task_ids="count", key="last_id"
        )
        print(f"{orders} orders, up to {last_id}")

    last_city = SQLExecuteQueryOperator(
        task_id="last_city",
        conn_id="warehouse",
        sql="""
        SELECT city FROM orders WHERE order_id =
        {{ ti.xcom_pull('count', key='last_id') }}
        """,
    )

    counted = count()
    report(counted)
    counted >> last_city
