start: 2026-06-16T12:00:00Z
moduleFiles: [warehouse.py]
durations: { load: 2m, build: 10m }
record:
  - { type: schedule, dagId: report, on: true }
  - { type: backfill, dagId: nightly, from: 2026-06-10, to: 2026-06-14T01:00:00Z, maxActiveRuns: 1 }
  - sql: SELECT (SELECT count(DISTINCT order_date) FROM fact_orders) AS loaded, (SELECT count(*) FROM daily_revenue) AS reported
    as: days
