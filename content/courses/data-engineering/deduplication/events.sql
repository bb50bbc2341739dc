CREATE TABLE order_events (
  line_no    bigint PRIMARY KEY,
  order_id   bigint NOT NULL,
  status     text NOT NULL,
  amount     numeric(10, 2) NOT NULL,
  updated_at timestamptz NOT NULL
);
INSERT INTO order_events VALUES
  (1, 7001, 'picked_up', 240, '2026-06-04 09:00+00'),
  (2, 7001, 'delivered', 240, '2026-06-04 09:40+00'),
  (3, 7001, 'delivered', 240, '2026-06-04 09:40+00'),
  (4, 7002, 'delivered', 310, '2026-06-04 10:30+00'),
  (5, 7002, 'picked_up', 310, '2026-06-04 10:05+00'),
  (6, 7003, 'delivered', 180, '2026-06-04 11:15+00'),
  (7, 7003, 'delivered', 150, '2026-06-04 11:15+00'),
  (8, 7004, 'delivered', 275, '2026-06-04 13:00+00'),
  (9, 7004, 'returned', 275, '2026-06-04 15:20+00');
