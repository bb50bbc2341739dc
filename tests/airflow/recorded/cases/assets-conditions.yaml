steps:
  - { type: schedule, dagId: assets_conditions_one, on: true }
  - { type: schedule, dagId: assets_conditions_all, on: true }
  - { type: schedule, dagId: assets_conditions_any, on: true }
  - { type: schedule, dagId: assets_conditions_skipped, on: true }
  - { type: trigger, runId: case }
