CREATE TABLE deliveries AS
SELECT order_id, city, amount, delivered_at,
       delivered_at + CASE
         WHEN luck < 88 THEN interval '5 seconds'
         WHEN luck < 95 THEN (3 + order_id % 19) * interval '1 hour'
         WHEN luck < 97 THEN interval '2 days'
         WHEN luck < 99 THEN interval '3 days'
         ELSE interval '6 days'
       END AS received_at
FROM orders,
     LATERAL (SELECT ordered_at + interval '40 minutes' AS delivered_at, order_id * 37 % 100 AS luck) AS drawn
WHERE status = 'delivered' AND delivered_at >= '2026-06-08' AND delivered_at < '2026-06-22';

CREATE TABLE clock AS SELECT timestamptz '2026-06-08 03:00+00' AS moment;
CREATE VIEW arrived AS SELECT * FROM deliveries WHERE received_at < (SELECT moment FROM clock);

CREATE TABLE fact_deliveries (LIKE deliveries);
CREATE TABLE load_state AS SELECT timestamptz '2026-06-08 00:00+00' AS loaded_until;
