BEGIN;
UPDATE dim_courier SET valid_to = '2026-06-15'
WHERE courier_id = 14 AND valid_to = 'infinity';

INSERT INTO dim_courier VALUES (14, 'Moscow', 'foot', '2026-06-15', 'infinity');
COMMIT;

SELECT * FROM dim_courier WHERE courier_id = 14 ORDER BY valid_from, valid_to;

SELECT d.city AS depot, count(*) AS orders, sum(o.amount) AS revenue
FROM orders AS o
JOIN dim_courier AS d ON d.courier_id = o.courier_id
  AND o.ordered_at >= d.valid_from AND o.ordered_at < d.valid_to
WHERE o.status = 'delivered' AND o.ordered_at < '2026-06-01'
GROUP BY d.city
ORDER BY depot;
