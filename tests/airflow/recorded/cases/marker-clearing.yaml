steps:
  - { type: trigger, runId: case, logicalDate: "2026-06-01T00:00:00Z" }
  - { type: trigger, dagId: marker_clearing_child, runId: case, logicalDate: "2026-06-01T00:00:00Z" }
  - { type: clear, runId: case, taskId: load, downstream: true }
