SELECT count(*) AS all_orders,
       count(courier_id) AS with_courier,
       count(*) FILTER (WHERE courier_id = 7) AS seven,
       count(*) FILTER (WHERE courier_id <> 7) AS not_seven
FROM orders
WHERE ordered_at >= '2026-05-30' AND ordered_at < '2026-05-31';
