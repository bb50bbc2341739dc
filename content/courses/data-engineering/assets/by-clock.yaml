start: 2026-06-16T00:00:00Z
moduleFiles: [warehouse.py]
durations: { load: 2h 30m, build: 10m }
record:
  - { type: schedule, dagId: nightly, on: true }
  - { type: schedule, dagId: report, on: true }
  - { type: advance, by: 1d }
  - sql: SELECT (SELECT count(*) FROM fact_orders) AS facts, (SELECT count(*) FROM daily_revenue) AS days
    as: rows
