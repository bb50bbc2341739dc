steps:
  - { type: trigger, dagId: tricky_external_source, runId: case }
  - { type: trigger, runId: case, logicalDate: "2026-06-01T00:00:00Z" }
