WITH source AS (
  SELECT ordered_at::date AS day, count(*) AS orders, sum(amount) AS revenue
  FROM orders
  GROUP BY 1
), loaded AS (
  SELECT order_date AS day, count(*) AS orders, sum(amount) AS revenue
  FROM fact_orders
  GROUP BY 1
), gaps AS (
  SELECT day,
         coalesce(loaded.orders, 0) - coalesce(source.orders, 0) AS extra_rows,
         coalesce(loaded.revenue, 0) - coalesce(source.revenue, 0) AS extra_revenue
  FROM source
  FULL JOIN loaded USING (day)
)
SELECT * FROM gaps
WHERE day BETWEEN '2026-06-22' AND '2026-06-28'
  AND extra_revenue <> 0
ORDER BY day;
