steps:
  - { type: trigger, runId: first, logicalDate: "2026-05-01T00:00:00Z" }
  - { type: trigger, runId: second, logicalDate: "2026-05-02T00:00:00Z", wait: false }
  - { type: trigger, runId: third, logicalDate: "2026-05-03T00:00:00Z" }
  - { type: clear, runId: first, taskId: load }
