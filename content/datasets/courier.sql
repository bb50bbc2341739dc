-- A delivery firm's orders, from 30 May to 2 July 2026. Amounts are in roubles.
-- Nothing here depends on the clock or on random(), so every copy of this database is the same.

-- A repeatable number from 0 to n - 1.
CREATE FUNCTION pg_temp.pick(n int, seed text) RETURNS int IMMUTABLE LANGUAGE sql
RETURN ('x' || substr(md5(seed), 1, 7))::bit(28)::int % n;

CREATE TABLE cities (
  city      text PRIMARY KEY,
  time_zone text NOT NULL
);
INSERT INTO cities VALUES
  ('Moscow', 'Europe/Moscow'),
  ('Kazan', 'Europe/Moscow'),
  ('Yekaterinburg', 'Asia/Yekaterinburg'),
  ('Novosibirsk', 'Asia/Novosibirsk'),
  ('Kaliningrad', 'Europe/Kaliningrad');

-- One row per courier, as they are today. Ids run in tens by city.
CREATE TABLE couriers (
  courier_id int PRIMARY KEY,
  name       text NOT NULL,
  city       text NOT NULL,
  vehicle    text NOT NULL,
  hired_on   date NOT NULL
);
INSERT INTO couriers
SELECT id,
       (ARRAY['Anna', 'Boris', 'Darya', 'Egor', 'Farid', 'Galina', 'Ilya', 'Kira', 'Lev', 'Marat'])[id * 7 % 10 + 1]
         || ' ' || substr('ABDGKLMNPRSTVZ', id * 3 % 14 + 1, 1) || '.',
       (ARRAY['Moscow', 'Kazan', 'Yekaterinburg', 'Novosibirsk', 'Kaliningrad'])[(id - 1) / 10 + 1],
       (ARRAY['foot', 'bike', 'bike', 'scooter', 'car'])[pg_temp.pick(5, 'vehicle' || id) + 1],
       date '2024-01-15' + pg_temp.pick(800, 'hired' || id)
FROM generate_series(1, 50) AS id;

-- One row per order. An order that was cancelled early never got a courier.
CREATE TABLE orders (
  order_id   bigint PRIMARY KEY,
  ordered_at timestamptz NOT NULL,
  city       text NOT NULL,
  courier_id int,
  status     text NOT NULL,
  amount     numeric(10, 2) NOT NULL
);
INSERT INTO orders
WITH days AS (
  SELECT day,
         CASE day WHEN '2026-06-01' THEN 333 WHEN '2026-06-02' THEN 341
                  ELSE 305 + pg_temp.pick(60, 'day' || n) END AS order_count
  FROM generate_series(0, 33) AS n, LATERAL (SELECT date '2026-05-30' + n AS day) AS d
), placed AS MATERIALIZED (
  SELECT day, 100000 + row_number() OVER (ORDER BY day, n) AS id,
         (n - 1) * 86400 / order_count AS second_of_day
  FROM days, generate_series(1, order_count) AS n
), drawn AS MATERIALIZED (
  SELECT *,
         (ARRAY[0, 0, 0, 0, 1, 1, 2, 2, 3, 4])[pg_temp.pick(10, 'city' || id) + 1] AS city_index,
         pg_temp.pick(100, 'fate' || id) AS fate,
         90 + pg_temp.pick(2450, 'amount' || id) / 10.0 AS amount
  FROM placed
)
SELECT id,
       (day + make_interval(secs => second_of_day + 1 + pg_temp.pick(200, 'at' || id))) AT TIME ZONE 'UTC',
       (ARRAY['Moscow', 'Kazan', 'Yekaterinburg', 'Novosibirsk', 'Kaliningrad'])[city_index + 1],
       CASE WHEN fate >= 5 THEN city_index * 10 + pg_temp.pick(10, 'courier' || id) + 1 END,
       CASE WHEN fate < 8 THEN 'cancelled' WHEN fate < 11 THEN 'returned' ELSE 'delivered' END,
       -- The lessons quote 1 June, so its orders share out what is missing from a round total.
       amount + CASE WHEN day = '2026-06-01' THEN
         trunc(gap * place / 333, 1) - trunc(gap * (place - 1) / 333, 1) ELSE 0 END
FROM (SELECT *, 70695 - sum(amount) OVER (PARTITION BY day) AS gap,
             row_number() OVER (PARTITION BY day ORDER BY id) AS place
      FROM drawn) AS with_gap
ORDER BY id;

-- One row per payment. A cancelled order has none, and some are paid partly with bonus points.
CREATE TABLE payments (
  payment_id bigint PRIMARY KEY,
  order_id   bigint NOT NULL,
  method     text NOT NULL,
  amount     numeric(10, 2) NOT NULL
);
INSERT INTO payments
SELECT 500000 + row_number() OVER (ORDER BY order_id, method DESC), order_id, method, paid
FROM (SELECT order_id, amount, CASE WHEN pg_temp.pick(100, 'split' || order_id) < 18 THEN 50 ELSE 0 END AS bonus
      FROM orders WHERE status <> 'cancelled') AS o,
     LATERAL (VALUES (CASE WHEN order_id % 7 = 0 THEN 'cash' ELSE 'card' END, amount - bonus),
                     ('bonus', bonus)) AS p (method, paid)
WHERE paid > 0;

-- What the nightly pipeline fills. It has no unique key, so nothing stops a day from being loaded twice.
CREATE TABLE fact_orders (
  order_id   bigint NOT NULL,
  order_date date NOT NULL,
  city       text NOT NULL,
  amount     numeric(10, 2) NOT NULL
);
