start: 2026-06-17T00:00:00Z
moduleFiles: [stage_orders.sql, stage_payments.sql, load.sql, publish.sql, cleanup.sql]
durations: { stage_orders: 2m, stage_payments: 5m, load: 3m, publish: 1m, cleanup: 30s }
faults:
  - { task: load, do: fail }
record:
  - type: trigger
  - { sql: SELECT count(*) FROM daily_revenue, as: report }
