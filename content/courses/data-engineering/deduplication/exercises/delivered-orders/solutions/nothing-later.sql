SELECT order_id, amount
FROM order_events AS e
WHERE status = 'delivered' AND NOT EXISTS (
  SELECT FROM order_events AS later
  WHERE later.order_id = e.order_id AND (later.updated_at, later.line_no) > (e.updated_at, e.line_no)
);
