SELECT 'before' AS report, sum(o.amount) AS revenue
FROM saturday AS o
UNION ALL
SELECT 'after', sum(o.amount)
FROM saturday AS o
JOIN payments AS p ON p.order_id = o.order_id;
