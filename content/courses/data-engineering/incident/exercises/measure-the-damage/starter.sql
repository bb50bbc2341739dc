SELECT order_date, count(*), sum(amount)
FROM fact_orders
WHERE order_date BETWEEN '2026-06-22' AND '2026-06-28'
GROUP BY order_date;
