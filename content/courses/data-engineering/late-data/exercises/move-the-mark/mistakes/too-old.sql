BEGIN;

INSERT INTO fact_deliveries
SELECT * FROM deliveries
WHERE received_at > (SELECT loaded_until FROM load_state)
  AND delivered_at > received_at - interval '60 days';

UPDATE load_state
SET loaded_until = coalesce(
  (SELECT max(received_at) FROM deliveries WHERE received_at > loaded_until),
  loaded_until
);

COMMIT;
