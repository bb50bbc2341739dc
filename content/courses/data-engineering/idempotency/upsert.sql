INSERT INTO keyed SELECT * FROM june_1;

UPDATE orders SET amount = amount + 100 WHERE order_id = 100700;
DELETE FROM orders WHERE order_id = 100701;

INSERT INTO keyed SELECT * FROM june_1
ON CONFLICT (order_id) DO UPDATE
SET order_date = excluded.order_date, city = excluded.city, amount = excluded.amount;

SELECT 'source' AS side, count(*) AS orders, sum(amount) AS revenue FROM june_1
UNION ALL
SELECT 'loaded', count(*), sum(amount) FROM keyed;
