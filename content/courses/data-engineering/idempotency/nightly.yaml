record:
  - { type: trigger, logicalDate: 2026-06-01 }
  - { sql: "SELECT count(*) AS orders, sum(amount) AS revenue FROM fact_orders", as: loaded }
