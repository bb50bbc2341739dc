id: survive-the-week
kind: dag
dataset: courier
fileName: nightly.py
date: 2026-06-23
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
given: |
  DELETE FROM orders WHERE order_id % 70 <> 0;
  DELETE FROM fact_orders WHERE order_id % 70 <> 0;
  UPDATE fact_orders SET amount = 1 WHERE order_date = '2026-06-21';
  INSERT INTO fact_orders VALUES (1, '2026-06-25', 'Tver', 10);
setup:
  start: 2026-06-29T09:00:00Z
checks:
  table:
    label: { en: "`fact_orders`", ru: "`fact_orders`" }
    sql: SELECT order_id, order_date, city, amount FROM fact_orders
  staging:
    label: { en: "`stg_orders`", ru: "`stg_orders`" }
    sql: SELECT order_id, order_date FROM stg_orders
  runs: { runs: [state] }
  slots: { limit: slot-seconds, max: 600 }
  patience: { limit: run-seconds, min: 10800, max: 21600 }
scenarios:
  - id: late-export
    title: { en: The export is late, ru: Выгрузка опаздывает }
    say:
      en: At 02:00 on 30 June only part of Monday is in `orders`. The export ends at ten to five.
      ru: 30 июня в 02:00 в `orders` лежит только часть понедельника. Выгрузка заканчивается без десяти пять.
    checks: [table, runs, staging, slots]
    setup:
      start: 2026-06-30T02:00:00Z
      world:
        - sql: INSERT INTO orders VALUES (11, '2026-06-29 09:00+00', 'Kazan', 11, 'delivered', 5000)
        - sql: INSERT INTO orders VALUES (12, '2026-06-29 21:00+00', 'Kazan', 11, 'delivered', 180); INSERT INTO exports VALUES ('2026-06-29', now())
          after: 2h 50m
    steps:
      - do: { type: schedule, on: true }
  - id: no-export
    title: { en: The export never ends, ru: Выгрузка так и не заканчивается }
    say:
      en: Only part of 29 June is in `orders`, and its export never ends.
      ru: В `orders` лежит только часть 29 июня, и выгрузка так и не заканчивается.
    checks: [table, runs, patience]
    setup:
      start: 2026-06-30T02:00:00Z
      world:
        - sql: INSERT INTO orders VALUES (11, '2026-06-29 09:00+00', 'Kazan', 11, 'delivered', 240)
    steps:
      - run: 2026-06-29
  - id: bad-data
    title: { en: Kopecks and an empty day, ru: Копейки и пустой день }
    checks: [table, runs]
    steps:
      - sql: |
          INSERT INTO orders VALUES (13, '2026-06-22 09:00+00', 'Kazan', 11, 'delivered', 9050);
          DELETE FROM orders WHERE ordered_at::date = '2026-06-20';
        say:
          en: 22 June gains an order in kopecks, and 20 June vanishes from the source.
          ru: За 22 июня появляется заказ в копейках, а 20 июня пропадает из источника.
      - run: 2026-06-22
      - run: 2026-06-20
      - run: 2026-06-23
  - id: rough-backfill
    title: { en: A backfill on a bad morning, ru: Бэкфилл в неудачное утро }
    checks: [table, runs, staging]
    setup:
      faults:
        - { task: write, logicalDate: 2026-06-22T02:00:00Z, try: 1, do: crash-after-last-commit }
        - { task: publish, logicalDate: 2026-06-23T02:00:00Z, try: 1, do: crash-after-last-commit }
        - { task: write, logicalDate: 2026-06-24T02:00:00Z, try: 1, do: fail }
        - { task: publish, logicalDate: 2026-06-26T02:00:00Z, try: 1, do: crash, afterStatement: 1 }
    steps:
      - do: { type: backfill, from: 2026-06-22, to: 2026-06-28T02:00:00Z, reprocess: completed }
hints:
  - en: Two tasks are missing. One goes before `write`, and one between `write` and `publish`.
    ru: Не хватает двух задач. Одна встанет перед `write`, другая — между `write` и `publish`.
  - en: "`SqlSensor`, from `airflow.providers.common.sql.sensors.sql`, waits until a query returns a row with a true first value. Think about its `mode` and `timeout`."
    ru: "`SqlSensor` из `airflow.providers.common.sql.sensors.sql` ждёт, пока запрос вернёт строку с истинным первым значением. Подумайте о его `mode` и `timeout`."
  - en: "Wait for `SELECT 1 FROM exports WHERE day = '{{ ds }}'` in `reschedule` mode, for four hours. Audit the day in staging with `SQLCheckOperator` and `SELECT count(*) > 0, max(amount) <= 5000`."
    ru: "Ждите `SELECT 1 FROM exports WHERE day = '{{ ds }}'` четыре часа в режиме `reschedule`. День в стейджинге проверяйте через `SQLCheckOperator` с запросом `SELECT count(*) > 0, max(amount) <= 5000`."
mistakes:
  does-not-wait:
    en: Part of the day was published as if it were all of it. `write` must not start until `exports` has the day.
    ru: Часть дня опубликована так, будто это он весь. `write` не должна начинаться, пока день не появится в `exports`.
  holds-a-slot:
    en: The data is right, but the wait held a worker slot for hours. Let the sensor give it up between pokes.
    ru: Данные верны, но ожидание часами занимало слот воркера. Пусть сенсор освобождает его между проверками.
  gives-up-quietly:
    en: The export never came, and the run is green. A skipped load alerts nobody, so the timeout has to be a failure.
    ru: Выгрузка не пришла, а запуск зелёный. О пропущенной загрузке никто не узнает, поэтому таймаут должен быть сбоем.
  no-gate:
    en: Bad data replaced good days in `fact_orders`. The audit must read staging, and stand before `publish`.
    ru: Плохие данные заменили хорошие дни в `fact_orders`. Проверка должна читать стейджинг и стоять перед `publish`.
