SELECT order_date, count(*) AS orders, sum(amount) AS revenue
FROM fact_orders
WHERE order_date >= '2026-06-19'
GROUP BY order_date
ORDER BY order_date;
