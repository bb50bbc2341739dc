steps:
  - { type: trigger, runId: case }
  - { type: clear, runId: case, taskId: right }
