INSERT INTO order_events (line_no, order_id, status, amount, updated_at)
SELECT line_no, order_id::bigint, status, amount::numeric, updated_at::timestamptz
FROM stg_orders;

-- quarantine_orders (line_no, order_id, status, amount, updated_at, reason)
