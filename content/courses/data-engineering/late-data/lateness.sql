SELECT received_at::date - delivered_at::date AS days_late,
       count(*) AS deliveries,
       round(100 * sum(count(*)) OVER (ORDER BY received_at::date - delivered_at::date)
             / sum(count(*)) OVER (), 1) AS percent_so_far
FROM deliveries
GROUP BY received_at::date - delivered_at::date
ORDER BY days_late;
