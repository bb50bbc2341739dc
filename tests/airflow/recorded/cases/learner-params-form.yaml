steps:
  - {
      type: trigger,
      runId: case,
      logicalDate: 2026-06-01T00:00:00Z,
      conf: { cities: [Bern, Riga], limit: null, extra: 1 },
    }
