steps:
  - { type: trigger, runId: prior_first, logicalDate: "2026-05-01T00:00:00Z" }
  - { type: trigger, runId: prior_third, logicalDate: "2026-05-03T00:00:00Z" }
  - { type: trigger, runId: prior_second, logicalDate: "2026-05-02T00:00:00Z" }
