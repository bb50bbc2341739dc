INSERT INTO quarantine_orders
SELECT *, CASE WHEN pg_input_is_valid(order_id, 'bigint') THEN 'bad amount' ELSE 'bad id' END
FROM stg_orders
WHERE CASE WHEN pg_input_is_valid(order_id, 'bigint') AND pg_input_is_valid(amount, 'numeric(10, 2)')
           THEN amount::numeric(10, 2) NOT BETWEEN 0 AND 100000 ELSE true END
ON CONFLICT DO NOTHING;

INSERT INTO order_events
SELECT line_no, order_id::bigint, status, amount::numeric, updated_at::timestamptz
FROM stg_orders
WHERE line_no NOT IN (SELECT line_no FROM quarantine_orders)
ON CONFLICT DO NOTHING;
