SELECT DISTINCT order_id, status, amount, updated_at
FROM order_events
ORDER BY order_id, updated_at, amount;

SELECT *
FROM order_events AS e
WHERE updated_at = (SELECT max(updated_at) FROM order_events WHERE order_id = e.order_id)
ORDER BY line_no;
