start: 2026-06-07T00:00:00Z
durations: { load: 10m }
