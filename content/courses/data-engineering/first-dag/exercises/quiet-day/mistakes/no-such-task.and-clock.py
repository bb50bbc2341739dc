from datetime import date

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import dag, task

DAY = date.today()
COUNT = """
SELECT count(*) FROM orders WHERE ordered_at::date = %s
"""
SEND = "INSERT INTO outbox VALUES (%s)"


@dag(schedule=None)
def watchdog():
    @task
    def count_orders():
        hook = PostgresHook("warehouse")
        return hook.get_first(COUNT, [DAY])[0]

    @task
    def warn(orders):
        hook = PostgresHook("warehouse")
        hook.run(SEND, parameters=[f"Only {orders} orders"])

    orders = count_orders()
    if orders in range(100):
        warn(orders)


watchdog()
