id: just-backfill
kind: dag-prediction
dataset: courier
date: 2026-06-28
prepare: |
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
setup:
  start: 2026-06-29T09:00:00Z
steps:
  - do: { type: backfill, from: 2026-06-22, to: 2026-06-28T02:00:00Z, reprocess: completed, maxActiveRuns: 1 }
questions:
  wednesday:
    ask: { en: "How many rows does 24 June have afterwards?", ru: "Сколько строк окажется за 24 июня?" }
    sql: SELECT count(*) FROM fact_orders WHERE order_date = '2026-06-24'
    options: [0, 328, 656]
  sunday:
    ask: { en: "How many copies are there of each order of 28 June?", ru: "Сколько будет копий каждого заказа за 28 июня?" }
    sql: SELECT count(*) / count(DISTINCT order_id) FROM fact_orders WHERE order_date = '2026-06-28'
    options: [1, 2, 3, 9]
explanation:
  en: No run looks at its logical date. All seven load yesterday by the clock, which is 28 June, and append it to the two copies that are already there.
  ru: На логическую дату не смотрит ни один запуск. Все семь загружают вчерашний по часам день, 28 июня, и дописывают его к двум уже имеющимся копиям.
mistakes:
  own-day:
    answers: { wednesday: 328 }
    explanation:
      en: A backfill gives each run a logical date, but does not turn back the clock. `current_date - 1` is 28 June in all of them.
      ru: Бэкфилл выдаёт каждому запуску логическую дату, но часы назад не переводит. `current_date - 1` во всех запусках равно 28 июня.
  replaced:
    answers: { sunday: 1 }
    explanation:
      en: The `TRUNCATE` empties only staging. Nothing here ever deletes from `fact_orders`.
      ru: "`TRUNCATE` очищает только стейджинг. Из `fact_orders` здесь никто ничего не удаляет."
