setup:
  world:
    - { http: "http://127.0.0.1:4188/orders", body: [{ id: 1, city: Тверь }, { id: 2, city: null }] }
    - { http: "http://127.0.0.1:4188/orders", method: POST, status: 201, body: made }
    - { http: "http://127.0.0.1:4188/moved", status: 302, headers: { Location: /orders } }
    - { http: "http://127.0.0.1:4188/down", status: 503, body: later }
    - { http: "http://127.0.0.1:4188/gone", status: 404, body: no such day }
