SELECT coalesce(d.city, 'unknown') AS depot, sum(t.amount) AS revenue
FROM fact_trips AS t
JOIN dim_courier AS d ON d.courier_id = t.courier_id
  AND t.day BETWEEN d.valid_from AND d.valid_to
GROUP BY 1;
