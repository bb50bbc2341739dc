CREATE VIEW saturday AS
SELECT order_id, city, amount
FROM orders
WHERE status = 'delivered' AND ordered_at >= '2026-05-30' AND ordered_at < '2026-05-31';
