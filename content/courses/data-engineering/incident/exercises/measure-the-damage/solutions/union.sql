SELECT day, sum(sign), sum(sign * amount)
FROM (
  SELECT order_date AS day, 1 AS sign, amount FROM fact_orders
  UNION ALL
  SELECT ordered_at::date, -1, amount FROM orders
) AS both_sides
WHERE day BETWEEN '2026-06-22' AND '2026-06-28'
GROUP BY day
HAVING sum(sign) <> 0 OR sum(sign * amount) <> 0;
