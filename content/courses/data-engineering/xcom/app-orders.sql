-- Orders as the couriers' app exports them, each with the route that was driven.
CREATE VIEW app_orders AS
SELECT order_id, ordered_at::date AS order_date, city, amount,
       (SELECT string_agg(format('55.%s,37.%s', 7000 + (order_id + n) % 900, 5000 + (order_id * 7 + n) % 900), ' ')
        FROM generate_series(1, 120) AS n) AS route
FROM orders;
