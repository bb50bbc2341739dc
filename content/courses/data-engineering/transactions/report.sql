CREATE VIEW revenue_by_day AS
SELECT ordered_at::date AS day, city, sum(amount) AS revenue
FROM orders
WHERE status = 'delivered'
GROUP BY 1, 2;

CREATE TABLE revenue_report AS
SELECT * FROM revenue_by_day WHERE day = '2026-05-30';
