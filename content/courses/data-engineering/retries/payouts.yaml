moduleFiles: [kassa.py]
variables: { kassa_trouble: lost-reply }
record:
  - { type: trigger, logicalDate: 2026-06-01 }
  - sql: SELECT count(*) AS transfers, sum(amount) AS paid, (SELECT sum(amount) FROM payouts) AS due FROM kassa_transfers
    as: money
