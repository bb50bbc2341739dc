start: 2026-06-08T09:00:00Z
record:
  - { type: schedule, on: true }
  - { type: advance, by: 1d }
  - { sql: SELECT count(*) FROM fact_orders, as: loaded }
