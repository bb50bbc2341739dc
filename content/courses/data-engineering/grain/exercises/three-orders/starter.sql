SELECT count(*) AS joined_rows, sum(o.amount) AS revenue
FROM orders AS o
JOIN payments AS p ON p.order_id = o.order_id;
