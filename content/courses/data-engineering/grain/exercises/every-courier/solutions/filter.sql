SELECT courier_id,
       count(*) FILTER (WHERE status = 'delivered'),
       sum(CASE WHEN status = 'delivered' THEN amount ELSE 0 END)
FROM couriers
LEFT JOIN orders USING (courier_id)
GROUP BY courier_id;
