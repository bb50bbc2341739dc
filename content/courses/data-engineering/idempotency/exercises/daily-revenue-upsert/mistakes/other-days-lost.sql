MERGE INTO daily_revenue AS t
USING (
  SELECT ordered_at::date AS order_date, city, count(*) AS orders, sum(amount) AS revenue
  FROM orders
  WHERE ordered_at::date = '{{ ds }}' AND status = 'delivered'
  GROUP BY 1, 2
) AS s ON t.order_date = s.order_date AND t.city = s.city
WHEN MATCHED THEN
  UPDATE SET orders = s.orders, revenue = s.revenue
WHEN NOT MATCHED THEN
  INSERT (order_date, city, orders, revenue) VALUES (s.order_date, s.city, s.orders, s.revenue)
WHEN NOT MATCHED BY SOURCE THEN
  DELETE;
