start: 2026-06-29T09:00:00Z
durations: { write: 1m, publish: 1m }
record:
  - { type: backfill, from: 2026-06-22, to: 2026-06-28T02:00:00Z, reprocess: completed }
  - sql: |
      WITH source AS (
        SELECT order_id, ordered_at::date, city, amount FROM orders
      )
      SELECT
        (SELECT count(*) FROM (TABLE source EXCEPT ALL TABLE fact_orders) AS m) AS missing,
        (SELECT count(*) FROM (TABLE fact_orders EXCEPT ALL TABLE source) AS e) AS extra;
    as: proof
  - sql: SELECT sum(amount) FROM fact_orders WHERE order_date >= '2026-06-22'
    as: week
