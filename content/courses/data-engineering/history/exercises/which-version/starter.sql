SELECT t.day, d.city
FROM trips AS t
JOIN dim_courier AS d ON d.courier_id = t.courier_id
ORDER BY t.day, d.city;

SELECT t.day, d.city
FROM trips AS t
JOIN dim_courier AS d ON d.courier_id = t.courier_id
  AND t.day BETWEEN d.valid_from AND d.valid_to
ORDER BY t.day, d.city;
