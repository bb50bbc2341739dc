WITH added AS (
  INSERT INTO fact_deliveries
  SELECT deliveries.* FROM deliveries JOIN load_state ON received_at > loaded_until
  RETURNING received_at
)
UPDATE load_state SET loaded_until = greatest(loaded_until, (SELECT max(received_at) FROM added));
