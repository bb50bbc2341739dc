from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import dag, task

LOAD = """
DELETE FROM fact_orders WHERE order_date = %(day)s;
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = %(day)s;
"""
BUSIEST = """
SELECT city FROM fact_orders WHERE order_date = %s
GROUP BY city ORDER BY count(*) DESC, city LIMIT 1
"""
SEND = "INSERT INTO outbox VALUES (%s)"


@dag(schedule=None)
def nightly():
    @task
    def load(ds=None):
        hook = PostgresHook("warehouse")
        hook.run(LOAD, parameters={"day": ds})

    @task
    def busiest_city(ds=None):
        hook = PostgresHook("warehouse")
        return hook.get_first(BUSIEST, [ds])[0]

    @task
    def congratulate(ds=None):
        hook = PostgresHook("warehouse")
        city = hook.get_first(BUSIEST, [ds])[0]
        hook.run(SEND, parameters=[f"Well done, {city}!"])

    load() >> busiest_city() >> congratulate()


nightly()
