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

    @task.short_circuit
    def is_quiet(orders):
        return orders < 100

    @task
    def warn(orders):
        hook = PostgresHook("warehouse")
        hook.run(SEND, parameters=[f"Only {orders} orders"])

    orders = count_orders()
    is_quiet(orders) >> warn(orders)


watchdog()
