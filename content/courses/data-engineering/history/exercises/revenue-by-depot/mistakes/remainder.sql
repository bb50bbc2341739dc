WITH known AS (
  SELECT d.city AS depot, sum(t.amount) AS revenue, count(*) AS orders
  FROM fact_trips AS t
  JOIN dim_courier AS d ON d.courier_id = t.courier_id
    AND t.day >= d.valid_from AND t.day < d.valid_to
  GROUP BY 1
)
SELECT depot, revenue FROM known
UNION ALL
SELECT 'unknown', sum(amount) - (SELECT sum(revenue) FROM known)
FROM fact_trips
HAVING count(*) > (SELECT sum(orders) FROM known);
