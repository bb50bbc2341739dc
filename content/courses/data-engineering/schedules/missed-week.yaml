start: 2026-06-09T09:00:00Z
record:
  - { type: schedule, on: true }
  - { type: schedule, on: false }
  - { type: advance, by: 7d }
  - { type: schedule, on: true }
  - { sql: SELECT count(DISTINCT order_date) FROM fact_orders, as: before }
  - { type: advance, by: 1d }
  - { type: backfill, from: 2026-06-09, to: 2026-06-14 }
  - { sql: SELECT count(DISTINCT order_date) FROM fact_orders, as: after }
