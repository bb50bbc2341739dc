SELECT d.city AS depot, sum(t.amount) AS revenue
FROM fact_trips AS t
LEFT JOIN dim_courier AS d ON d.courier_id = t.courier_id
  AND t.day >= d.valid_from AND t.day < d.valid_to
GROUP BY 1;
