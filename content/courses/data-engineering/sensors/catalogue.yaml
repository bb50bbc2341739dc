connections:
  kassa: { type: http, host: "https://api.kassa.example" }
world:
  - { http: /days/2026-06-01, body: { state: open }, after: 18m }
  - { http: /days/2026-06-01, body: { state: closed }, after: 88m }
  - { sql: "INSERT INTO closed_shifts VALUES ('Novosibirsk')", after: 28m }
  - { sql: "INSERT INTO closed_shifts SELECT city FROM cities WHERE city <> 'Novosibirsk'", after: 118m }
