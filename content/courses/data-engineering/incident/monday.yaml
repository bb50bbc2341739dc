start: 2026-06-29T09:00:00Z
durations: { write: 1m, publish: 1m }
