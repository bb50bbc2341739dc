SELECT o.city,
       count(*) AS orders,
       sum(o.amount) AS revenue,
       coalesce(sum(p.amount) FILTER (WHERE p.method = 'bonus'), 0) AS bonus
FROM saturday AS o
LEFT JOIN payments AS p ON p.order_id = o.order_id
GROUP BY o.city;
