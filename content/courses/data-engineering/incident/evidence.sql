SELECT f.order_date,
       count(*) AS loaded,
       count(DISTINCT f.order_id) AS different,
       max(f.amount) AS largest,
       max(o.ordered_at)::time AS last_order
FROM fact_orders AS f
JOIN orders AS o USING (order_id)
WHERE f.order_date >= '2026-06-22'
GROUP BY f.order_date
ORDER BY f.order_date;

SELECT * FROM task_log
WHERE run IN (SELECT run FROM task_log WHERE state = 'failed')
ORDER BY started;
