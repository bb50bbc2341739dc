steps:
  - { type: schedule, dagId: assets_accumulate_report, on: true }
  - { type: schedule, dagId: assets_accumulate_mail, on: true }
  - { type: trigger, runId: first, logicalDate: "2026-05-01T00:00:00Z" }
  - { type: trigger, runId: second, logicalDate: "2026-05-02T00:00:00Z" }
  - { type: trigger, dagId: assets_accumulate_rates, runId: case, logicalDate: "2026-05-02T00:00:00Z" }
