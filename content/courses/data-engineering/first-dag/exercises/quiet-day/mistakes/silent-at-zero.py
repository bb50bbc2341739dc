from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import dag, task

COUNT = """
SELECT count(*) FROM orders WHERE ordered_at::date = %s
"""
SEND = "INSERT INTO outbox VALUES (%s)"


@dag(schedule=None)
def watchdog():
    @task
    def count_orders(ds=None):
        hook = PostgresHook("warehouse")
        return hook.get_first(COUNT, [ds])[0]

    @task
    def warn(orders):
        if orders and orders < 100:
            hook = PostgresHook("warehouse")
            hook.run(SEND, parameters=[f"Only {orders} orders"])

    warn(count_orders())


watchdog()
