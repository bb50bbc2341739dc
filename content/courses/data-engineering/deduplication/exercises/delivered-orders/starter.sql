SELECT DISTINCT order_id, amount
FROM order_events
WHERE status = 'delivered';
