CREATE TABLE stg_orders (LIKE fact_orders);

INSERT INTO fact_orders
SELECT order_id, ordered_at::date, city, amount
FROM orders
WHERE ordered_at >= '2026-06-10' AND ordered_at < '2026-06-17';

-- 17 June is in kopecks, 18 June is sound, 19 June is missing, and 20 June has one order in kopecks.
UPDATE orders SET amount = amount * 100 WHERE ordered_at::date = '2026-06-17' OR order_id = 107200;
DELETE FROM orders WHERE ordered_at::date = '2026-06-19';
