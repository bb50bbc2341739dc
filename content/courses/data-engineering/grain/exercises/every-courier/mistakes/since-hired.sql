SELECT c.courier_id, count(o.order_id) AS orders, coalesce(sum(o.amount), 0) AS revenue
FROM couriers AS c
LEFT JOIN orders AS o ON o.courier_id = c.courier_id AND o.status = 'delivered' AND o.ordered_at >= c.hired_on
GROUP BY c.courier_id
ORDER BY c.courier_id DESC;
