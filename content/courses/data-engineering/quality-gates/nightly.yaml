start: 2026-06-17T00:00:00Z
record:
  - type: trigger
  - { sql: "SELECT count(*) AS orders, sum(amount) AS revenue FROM stg_orders WHERE order_date = '2026-06-17'", as: held }
  - { sql: "SELECT count(*) AS orders, sum(amount) AS revenue FROM fact_orders WHERE order_date = '2026-06-17'", as: stopped }
  - sql: UPDATE orders SET amount = amount / 100 WHERE ordered_at::date = '2026-06-17';
  - { type: clear, taskId: audit, downstream: true }
  - { sql: "SELECT count(*) AS orders, sum(amount) AS revenue FROM fact_orders WHERE order_date = '2026-06-17'", as: still }
  - { type: clear, taskId: write, downstream: true }
  - { sql: "SELECT count(*) AS orders, sum(amount) AS revenue FROM fact_orders WHERE order_date = '2026-06-17'", as: published }
