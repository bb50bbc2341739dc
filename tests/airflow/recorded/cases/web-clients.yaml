setup:
  world:
    - { http: "http://127.0.0.1:4205/rates", body: { eur: 1.1 } }
    - { http: "http://127.0.0.1:4205/orders.csv", body: "id,city\n1,Тверь\n", headers: { X-Page: "2" } }
    - { http: "http://127.0.0.1:4205/orders", method: POST, status: 201, body: made }
    - { http: "http://127.0.0.1:4205/moved", status: 302, headers: { Location: /rates } }
    - { http: "http://127.0.0.1:4205/kept", status: 307, headers: { Location: /orders } }
    - { http: "http://127.0.0.1:4205/loop", status: 301, headers: { Location: /loop } }
    - { http: "http://127.0.0.1:4205/down", status: 503, body: later }
    - { http: "http://127.0.0.1:4205/busy", status: 429, headers: { Retry-After: "7" } }
    - { http: "http://127.0.0.1:4205/past", status: 503, headers: { Retry-After: "Wed, 21 Oct 2015 07:28:00 GMT" } }
    - { http: "http://127.0.0.1:4205/vague", status: 503, headers: { Retry-After: soon } }
