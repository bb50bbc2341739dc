SELECT * FROM order_events ORDER BY line_no;

SELECT count(*) AS deliveries, sum(amount) AS revenue
FROM order_events
WHERE status = 'delivered';
