SELECT coalesce((
  SELECT city FROM dim_courier AS d
  WHERE d.courier_id = t.courier_id AND daterange(valid_from, valid_to) @> t.day
), 'unknown'), sum(amount)
FROM fact_trips AS t
GROUP BY 1;
