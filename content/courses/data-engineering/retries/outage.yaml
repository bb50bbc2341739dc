connections:
  kassa: { type: http, host: "https://api.kassa.example" }
world:
  - { http: /balance, status: 503 }
  - { http: /balance, body: { roubles: 250000 }, after: 6m }
