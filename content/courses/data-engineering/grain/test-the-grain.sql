SELECT count(*) AS all_rows, count(DISTINCT order_id) AS different_keys
FROM payments;
