CREATE TABLE stg_orders (line_no bigint PRIMARY KEY, order_id text, status text, amount text, updated_at text);
INSERT INTO stg_orders VALUES
  (10, '7005', 'delivered', '199.90', '2026-06-05 08:10+00'),
  (11, '7006', 'delivered', '212,50', '2026-06-05 08:25+00'),
  (12, '7007', 'delivered', '340', '2026-06-05 09:00+00'),
  (13, '7008', 'delivered', NULL, '2026-06-05 09:30+00'),
  (14, '7009', 'delivered', '-120', '2026-06-05 10:15+00'),
  (15, '7010', 'delivered', 'NaN', '2026-06-05 10:40+00'),
  (16, '7011', 'delivered', '156.40', '2026-06-05 11:05+00');
