BEGIN;

DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '{{ ds }}';

DO $$
DECLARE
  loaded bigint;
  strange bigint;
  week_ago bigint;
BEGIN
  SELECT count(*), count(*) FILTER (WHERE amount <= 0 OR amount > 5000)
  INTO loaded, strange
  FROM fact_orders WHERE order_date = '{{ ds }}';

  SELECT count(*) INTO week_ago
  FROM fact_orders WHERE order_date = DATE '{{ ds }}' - 7;

  IF loaded = 0 THEN
    RAISE EXCEPTION 'No orders';
  ELSIF strange > 0 THEN
    RAISE EXCEPTION 'Amounts out of range: %', strange;
  ELSIF loaded < week_ago / 2 THEN
    RAISE EXCEPTION '% orders, against % a week ago', loaded, week_ago;
  END IF;
END $$;

COMMIT;
