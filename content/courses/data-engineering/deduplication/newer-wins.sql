CREATE TABLE IF NOT EXISTS current_orders (LIKE order_events, PRIMARY KEY (order_id));

-- Tonight's batch has line 4, and tomorrow's has line 5
INSERT INTO current_orders SELECT * FROM order_events WHERE line_no = 4
ON CONFLICT DO NOTHING;

INSERT INTO current_orders AS c SELECT * FROM order_events WHERE line_no = 5
ON CONFLICT (order_id) DO UPDATE
SET line_no = excluded.line_no, status = excluded.status,
    amount = excluded.amount, updated_at = excluded.updated_at
WHERE (excluded.updated_at, excluded.line_no) > (c.updated_at, c.line_no);

SELECT order_id, status FROM current_orders;
