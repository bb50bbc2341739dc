SELECT city,
       timestamptz '2026-06-08 21:30+00' AT TIME ZONE time_zone AS wall_clock,
       count(*) AS deliveries,
       count(*) FILTER (
         WHERE (delivered_at AT TIME ZONE time_zone)::date <> delivered_at::date
       ) AS on_another_day
FROM deliveries
JOIN cities USING (city)
GROUP BY city, time_zone
ORDER BY wall_clock, city;
