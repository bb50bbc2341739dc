BEGIN;

INSERT INTO fact_orders (order_id, order_date, city, amount)
SELECT order_id, DATE '{{ ds }}', city, amount
FROM orders
WHERE ordered_at::date = '{{ ds }}';

COMMIT;
