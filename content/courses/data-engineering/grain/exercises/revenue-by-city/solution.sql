WITH paid AS (
  SELECT order_id, sum(amount) FILTER (WHERE method = 'bonus') AS bonus
  FROM payments
  GROUP BY order_id
)
SELECT o.city,
       count(*) AS orders,
       sum(o.amount) AS revenue,
       coalesce(sum(paid.bonus), 0) AS bonus
FROM saturday AS o
LEFT JOIN paid ON paid.order_id = o.order_id
GROUP BY o.city;
