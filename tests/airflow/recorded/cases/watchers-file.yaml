steps:
  - { type: schedule, dagId: watchers_file_consumer, on: true, wait: false }
  - { type: trigger, runId: first, logicalDate: "2026-05-01T00:00:00Z" }
  - { type: advance, by: 20s }
  - { type: trigger, runId: second, logicalDate: "2026-05-02T00:00:00Z" }
  - { type: advance, by: 20s }
