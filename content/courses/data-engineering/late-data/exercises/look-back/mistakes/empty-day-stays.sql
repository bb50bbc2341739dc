BEGIN;

DELETE FROM daily_revenue
WHERE day BETWEEN DATE '{{ ds }}' - 3 AND '{{ ds }}'
  AND day IN (SELECT (delivered_at AT TIME ZONE time_zone)::date FROM deliveries JOIN cities USING (city));

WITH dated AS (
  SELECT (delivered_at AT TIME ZONE time_zone)::date AS day, deliveries.*
  FROM deliveries
  JOIN cities USING (city)
)
INSERT INTO daily_revenue (day, city, revenue)
SELECT day, city, sum(amount)
FROM dated
WHERE day BETWEEN DATE '{{ ds }}' - 3 AND '{{ ds }}'
GROUP BY day, city;

COMMIT;
