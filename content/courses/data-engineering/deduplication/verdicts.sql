SELECT line_no, amount,
  CASE
    WHEN amount IS NULL THEN 'missing'
    WHEN NOT pg_input_is_valid(amount, 'numeric(10, 2)') THEN 'not a number'
    WHEN amount::numeric NOT BETWEEN 0 AND 100000 THEN 'out of range'
  END AS reason
FROM stg_orders
ORDER BY line_no;
