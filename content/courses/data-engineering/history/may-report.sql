CREATE VIEW may_report AS
SELECT c.city AS depot, count(*) AS orders, sum(o.amount) AS revenue
FROM orders AS o
JOIN couriers AS c USING (courier_id)
WHERE o.status = 'delivered' AND o.ordered_at < '2026-06-01'
GROUP BY c.city;
