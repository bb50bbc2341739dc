steps:
  - { type: trigger, runId: case }
  - { type: clear, runId: case, taskId: before, downstream: true }
  - { type: mark, runId: case, taskId: broken, state: success }
