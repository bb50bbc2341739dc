steps:
  - { type: schedule, dagId: aliases_and_refs_daily, on: true, wait: false }
  - { type: schedule, dagId: aliases_and_refs_unused, on: true, wait: false }
  - { type: schedule, dagId: aliases_and_refs_undeclared, on: true, wait: false }
  - { type: schedule, dagId: aliases_and_refs_plain, on: true, wait: false }
  - { type: schedule, dagId: aliases_and_refs_both, on: true, wait: false }
  - { type: schedule, dagId: aliases_and_refs_by_name, on: true, wait: false }
  - { type: schedule, dagId: aliases_and_refs_by_uri, on: true, wait: false }
  - { type: schedule, dagId: aliases_and_refs_inactive, on: true, wait: false }
  - { type: trigger, runId: case, logicalDate: "2026-06-01T00:00:00Z" }
