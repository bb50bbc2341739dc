steps:
  - { type: schedule, dagId: learner_asset_chain_reader, on: true }
  - { type: schedule, dagId: learner_asset_chain_never, on: true }
  - { type: trigger, runId: case, logicalDate: 2026-06-01T00:00:00Z }
