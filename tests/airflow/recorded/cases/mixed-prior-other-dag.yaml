steps:
  - { type: trigger, dagId: mixed_prior_other_dag_source, runId: other_third, logicalDate: "2026-05-03T00:00:00Z" }
  - { type: trigger, runId: other_before, logicalDate: "2026-05-01T00:00:00Z" }
  - { type: trigger, runId: other_same_day, logicalDate: "2026-05-03T00:00:00Z" }
  - { type: trigger, dagId: mixed_prior_other_dag_source, runId: other_second, logicalDate: "2026-05-02T00:00:00Z" }
  - { type: trigger, dagId: mixed_prior_other_dag_source, runId: other_fifth, logicalDate: "2026-05-05T00:00:00Z" }
  - { type: trigger, runId: other_after, logicalDate: "2026-05-06T00:00:00Z" }
  - { type: trigger, runId: other_second, logicalDate: "2026-05-02T00:00:00Z" }
  - { type: trigger, dagId: mixed_prior_other_dag_source, runId: other_undated, logicalDate: null }
  - { type: trigger, runId: other_last, logicalDate: "2026-06-02T00:00:00Z" }
