SELECT o.order_id, o.amount AS order_amount, p.method, p.amount AS paid
FROM orders AS o
JOIN payments AS p ON p.order_id = o.order_id
WHERE o.order_id BETWEEN 100682 AND 100684
ORDER BY o.order_id, p.payment_id;
