MERGE INTO daily_revenue AS t
USING (
  SELECT day, city, sum(amount) AS revenue
  FROM deliveries JOIN cities USING (city), date(timezone(time_zone, delivered_at)) AS day
  WHERE DATE '{{ ds }}' - day BETWEEN 0 AND 3
  GROUP BY day, city
) AS s ON t.day = s.day AND t.city = s.city
WHEN MATCHED THEN UPDATE SET revenue = s.revenue
WHEN NOT MATCHED THEN INSERT VALUES (s.day, s.city, s.revenue)
WHEN NOT MATCHED BY SOURCE AND DATE '{{ ds }}' - t.day BETWEEN 0 AND 3 THEN DELETE;
