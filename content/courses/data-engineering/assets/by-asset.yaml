start: 2026-06-15T00:00:00Z
moduleFiles: [warehouse.py]
durations: { load: 2h 30m, build: 10m }
record:
  - { type: schedule, dagId: report, on: true }
  - { type: trigger, dagId: nightly }
  - { sql: "SELECT orders, revenue FROM daily_revenue", as: report }
