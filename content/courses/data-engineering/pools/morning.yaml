pools: { warehouse: 5 }
durations: { download: 10m, import_file: 3m }
