from airflow.providers.postgres.hooks.postgres import PostgresHook

LOAD = """
DELETE FROM fact_orders WHERE order_date = %(day)s;
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = %(day)s;
"""
REPORT = """
DELETE FROM daily_revenue WHERE day = %(day)s;
INSERT INTO daily_revenue
SELECT order_date, count(*), sum(amount)
FROM fact_orders WHERE order_date = %(day)s
GROUP BY order_date;
"""


def load_day(day):
    PostgresHook("warehouse").run(LOAD, parameters={"day": day})


def report_day(day):
    PostgresHook("warehouse").run(REPORT, parameters={"day": day})
