moduleFiles: [ambar.py]
connections:
  ambar: { type: http, host: "https://ambar.strizh.example" }
world:
  - { http: /routes/2026-06-01, body: { state: ready, rows: 333 }, after: 28m }
