INSERT INTO daily_revenue (order_date, city, orders, revenue)
SELECT ordered_at::date, city, count(*), sum(amount)
FROM orders
WHERE ordered_at::date = '{{ ds }}' AND status = 'delivered'
GROUP BY 1, 2
ON CONFLICT (order_date, city) DO UPDATE
SET orders = excluded.orders, revenue = excluded.revenue;

DELETE FROM daily_revenue
WHERE order_date = '{{ ds }}'
  AND city NOT IN (SELECT city FROM orders WHERE ordered_at::date = '{{ ds }}' AND status = 'delivered');
