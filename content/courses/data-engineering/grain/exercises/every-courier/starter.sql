SELECT c.courier_id, count(*) AS orders, sum(o.amount) AS revenue
FROM couriers AS c
JOIN orders AS o ON o.courier_id = c.courier_id
WHERE o.status = 'delivered'
GROUP BY c.courier_id
ORDER BY c.courier_id DESC;
