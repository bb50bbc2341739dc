DELETE FROM orders WHERE ordered_at < '2026-06-19' OR ordered_at >= '2026-06-29';

CREATE TABLE stg_orders (LIKE fact_orders);

CREATE TABLE exports (day date PRIMARY KEY, finished_at timestamptz NOT NULL);
INSERT INTO exports
SELECT day, day + 1 + CASE day WHEN '2026-06-27' THEN time '04:10' ELSE time '00:40' END
FROM (SELECT date '2026-06-19' + n AS day FROM generate_series(0, 9) AS n) AS days;

INSERT INTO fact_orders
SELECT order_id, day, city, CASE WHEN day = '2026-06-26' AND city = 'Kazan' THEN amount * 100 ELSE amount END
FROM (SELECT *, ordered_at::date AS day FROM orders) AS o,
     generate_series(1, CASE WHEN day IN ('2026-06-23', '2026-06-28') THEN 2 ELSE 1 END)
WHERE day <> '2026-06-24' AND NOT (day = '2026-06-27' AND ordered_at >= '2026-06-27 14:00+00');

CREATE TABLE task_log (run date, task text, try int, started timestamp, state text, note text);
INSERT INTO task_log
SELECT day, task, 1, day + 1 + time '02:00' + place * interval '1 second', 'success', ''
FROM exports, unnest(ARRAY['write', 'publish', 'clean_up']) WITH ORDINALITY AS t (task, place)
WHERE day IN ('2026-06-22', '2026-06-25', '2026-06-26', '2026-06-27', '2026-06-28');
INSERT INTO task_log VALUES
  ('2026-06-23', 'write', 1, '2026-06-24 02:00:01', 'success', ''),
  ('2026-06-23', 'publish', 1, '2026-06-24 02:00:02', 'failed', 'worker lost'),
  ('2026-06-23', 'publish', 2, '2026-06-24 02:05:03', 'success', ''),
  ('2026-06-23', 'clean_up', 1, '2026-06-24 02:05:04', 'success', ''),
  ('2026-06-24', 'write', 1, '2026-06-25 02:00:01', 'failed', 'lock timeout on orders'),
  ('2026-06-24', 'write', 2, '2026-06-25 02:05:31', 'failed', 'lock timeout on orders'),
  ('2026-06-24', 'clean_up', 1, '2026-06-25 02:06:02', 'success', ''),
  ('2026-06-24', 'write', 3, '2026-06-29 08:10:01', 'success', 'cleared by hand'),
  ('2026-06-24', 'publish', 1, '2026-06-29 08:10:02', 'success', ''),
  ('2026-06-24', 'clean_up', 2, '2026-06-29 08:10:03', 'success', '');
