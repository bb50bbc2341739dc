TRUNCATE stg_orders;
INSERT INTO stg_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders WHERE ordered_at::date = '{{ ds }}';
