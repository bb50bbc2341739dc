SELECT city, count(*), sum(amount), (
  SELECT coalesce(sum(p.amount), 0)
  FROM payments AS p
  JOIN saturday AS o USING (order_id)
  WHERE o.city = saturday.city AND p.method = 'bonus'
)
FROM saturday
GROUP BY city;
