steps:
  - { type: trigger, runId: first, logicalDate: "2026-05-01T00:00:00Z" }
  - { type: trigger, runId: second, logicalDate: "2026-05-02T00:00:00Z" }
  - { type: trigger, runId: undated, logicalDate: null }
