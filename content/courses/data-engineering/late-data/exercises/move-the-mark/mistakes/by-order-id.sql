BEGIN;

INSERT INTO fact_deliveries
SELECT * FROM deliveries
WHERE received_at > (SELECT loaded_until FROM load_state)
  AND order_id > (SELECT coalesce(max(order_id), 0) FROM fact_deliveries);

UPDATE load_state
SET loaded_until = coalesce(
  (SELECT max(received_at) FROM deliveries WHERE received_at > loaded_until),
  loaded_until
);

COMMIT;
