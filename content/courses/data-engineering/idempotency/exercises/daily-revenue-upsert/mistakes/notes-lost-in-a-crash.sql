CREATE TEMP TABLE notes AS SELECT city, note FROM daily_revenue WHERE order_date = '{{ ds }}';
DELETE FROM daily_revenue WHERE order_date = '{{ ds }}';
INSERT INTO daily_revenue
SELECT '{{ ds }}', city, count(*), sum(amount), note
FROM orders LEFT JOIN notes USING (city)
WHERE ordered_at::date = '{{ ds }}' AND status = 'delivered'
GROUP BY city, note;
