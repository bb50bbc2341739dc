from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import dag, task

LOAD = """
DELETE FROM fact_orders WHERE order_date = %(day)s;
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = %(day)s;
"""
COUNT = """
SELECT count(*) FROM fact_orders WHERE order_date = %s
"""


@dag(schedule=None)
def nightly():
    @task
    def load(ds=None):
        hook = PostgresHook("warehouse")
        hook.run(LOAD, parameters={"day": ds})

    @task
    def count_orders(ds=None):
        hook = PostgresHook("warehouse")
        return hook.get_first(COUNT, [ds])[0]

    @task
    def announce(orders, ds=None):
        print(f"{ds}: {orders} orders")

    orders = count_orders()
    load() >> orders
    announce(orders)


nightly()
