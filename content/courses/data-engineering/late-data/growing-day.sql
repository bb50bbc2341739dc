-- 8 June, as it looked on each of the next seven nights
SELECT night, count(*) AS deliveries, sum(amount) AS revenue
FROM generate_series(timestamptz '2026-06-09 03:00', '2026-06-15 03:00', '1 day') AS night
JOIN deliveries ON received_at < night
WHERE delivered_at::date = '2026-06-08'
GROUP BY night
ORDER BY night;
