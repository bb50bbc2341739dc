SELECT coalesce(d.city, 'unknown') AS depot, sum(t.amount) AS revenue
FROM fact_trips AS t
LEFT JOIN dim_courier AS d ON d.courier_id = t.courier_id
GROUP BY 1;
