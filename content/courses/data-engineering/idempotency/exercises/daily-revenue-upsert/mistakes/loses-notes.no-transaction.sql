DELETE FROM daily_revenue WHERE order_date = '{{ ds }}';
INSERT INTO daily_revenue (order_date, city, orders, revenue)
SELECT ordered_at::date, city, count(*), sum(amount)
FROM orders
WHERE ordered_at::date = '{{ ds }}' AND status = 'delivered'
GROUP BY 1, 2;
