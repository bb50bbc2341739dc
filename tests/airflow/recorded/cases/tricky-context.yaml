steps:
  - { type: trigger, runId: case, conf: { n: 3, extra: "{{ ds }}" } }
