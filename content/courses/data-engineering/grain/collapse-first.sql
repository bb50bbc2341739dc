WITH paid AS (
  SELECT order_id, sum(amount) FILTER (WHERE method = 'bonus') AS bonus
  FROM payments
  GROUP BY order_id
)
SELECT sum(o.amount) AS revenue,
       sum(DISTINCT o.amount) AS distinct_revenue,
       sum(paid.bonus) AS bonus
FROM saturday AS o
LEFT JOIN paid ON paid.order_id = o.order_id;
