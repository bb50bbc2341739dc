SELECT DISTINCT ON (order_id) *
FROM order_events
ORDER BY order_id, updated_at DESC, line_no DESC;
