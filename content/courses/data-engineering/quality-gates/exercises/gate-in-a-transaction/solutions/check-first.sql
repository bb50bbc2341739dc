DO $$
BEGIN
  ASSERT (
    SELECT bool_and(amount > 0 AND amount <= 5000)
      AND count(*) >= (SELECT count(*) / 2.0 FROM fact_orders WHERE order_date = DATE '{{ ds }}' - 7)
    FROM orders WHERE ordered_at::date = '{{ ds }}'
  ), 'The day looks wrong';
END $$;

BEGIN;

DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '{{ ds }}';

COMMIT;
