SELECT DISTINCT ON (order_id) order_id, amount
FROM order_events
ORDER BY order_id, updated_at DESC, line_no DESC;
