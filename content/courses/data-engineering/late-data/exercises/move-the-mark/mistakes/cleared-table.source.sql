BEGIN;

INSERT INTO fact_deliveries
SELECT * FROM deliveries
WHERE received_at > (SELECT loaded_until FROM load_state);

UPDATE load_state
SET loaded_until = (SELECT max(received_at) FROM deliveries);

COMMIT;
