WITH day AS (SELECT DATE '2026-06-17' AS d)
SELECT
  count(*) AS orders,
  sum(amount) AS revenue,
  count(*) = count(DISTINCT order_id) AS ids_unique,
  max(amount) <= 5000 AS amounts_sane,
  sum(amount) / (
    SELECT sum(amount) FROM fact_orders, day WHERE order_date = d - 7
  ) BETWEEN 0.5 AND 2 AS like_last_week
FROM orders, day
WHERE ordered_at::date = d;
