BEGIN;
INSERT INTO fact_deliveries
SELECT * FROM deliveries
WHERE delivered_at > (SELECT loaded_until FROM load_state);

UPDATE load_state
SET loaded_until = (SELECT max(delivered_at) FROM fact_deliveries);
COMMIT;

SELECT * FROM fact_deliveries ORDER BY order_id;
