WITH source AS (
  SELECT order_id, ordered_at::date, city, amount FROM orders
)
SELECT
  (SELECT count(*) FROM (TABLE source EXCEPT ALL TABLE fact_orders) AS m) AS missing,
  (SELECT count(*) FROM (TABLE fact_orders EXCEPT ALL TABLE source) AS e) AS extra;
