BEGIN;

DELETE FROM fact_orders WHERE order_date = '2026-06-17';
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '2026-06-17';

DO $$
DECLARE
  largest numeric;
BEGIN
  SELECT max(amount) INTO largest
  FROM fact_orders WHERE order_date = '2026-06-17';

  IF largest > 5000 THEN
    RAISE EXCEPTION 'An order of % roubles: kopecks?', largest;
  END IF;
END $$;

COMMIT;
