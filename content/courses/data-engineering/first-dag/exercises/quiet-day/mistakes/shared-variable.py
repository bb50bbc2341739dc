from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import dag, task

COUNT = """
SELECT count(*) FROM orders WHERE ordered_at::date = %s
"""
found = {"orders": 0}
SEND = "INSERT INTO outbox VALUES (%s)"


@dag(schedule=None)
def watchdog():
    @task
    def count_orders(ds=None):
        hook = PostgresHook("warehouse")
        found["orders"] = hook.get_first(COUNT, [ds])[0]
        return found["orders"]

    @task
    def warn():
        orders = found["orders"]
        if orders < 100:
            hook = PostgresHook("warehouse")
            hook.run(SEND, parameters=[f"Only {orders} orders"])

    count_orders() >> warn()


watchdog()
