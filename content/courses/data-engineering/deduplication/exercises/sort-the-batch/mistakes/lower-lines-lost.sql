BEGIN;

CREATE TEMP TABLE judged ON COMMIT DROP AS
SELECT *,
  CASE
    WHEN order_id IS NULL THEN 'bad id'
    WHEN NOT pg_input_is_valid(order_id, 'bigint') THEN 'bad id'
    WHEN amount IS NULL THEN 'bad amount'
    WHEN NOT pg_input_is_valid(amount, 'numeric(10, 2)') THEN 'bad amount'
    WHEN amount::numeric NOT BETWEEN 0 AND 100000 THEN 'bad amount'
  END AS reason
FROM stg_orders;

INSERT INTO order_events (line_no, order_id, status, amount, updated_at)
SELECT line_no, order_id::bigint, status, amount::numeric, updated_at::timestamptz
FROM judged
WHERE reason IS NULL AND line_no > (SELECT coalesce(max(line_no), 0) FROM order_events);

INSERT INTO quarantine_orders (line_no, order_id, status, amount, updated_at, reason)
SELECT line_no, order_id, status, amount, updated_at, reason
FROM judged
WHERE reason IS NOT NULL AND line_no > (SELECT coalesce(max(line_no), 0) FROM quarantine_orders);

COMMIT;
