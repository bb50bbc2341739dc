id: make-it-repeatable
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
unchanged: [orders]
scenarios:
  - id: one-day
    title: { en: Repair one day, ru: Починка одного дня }
    say: { en: "It is 29 June, and 23 June is in the table twice.", ru: "На календаре 29 июня, а 23 июня загружено дважды." }
    steps:
      - run: 2026-06-23
  - id: write-fails
    title: { en: Wednesday again, ru: Снова среда }
    checks: [table, runs]
    setup:
      faults: [{ task: write, do: fail }]
    steps:
      - run: 2026-06-24
  - id: backfill
    title: { en: The whole week at once, ru: Вся неделя разом }
    setup:
      faults: [{ task: publish, logicalDate: 2026-06-24T02:00:00Z, try: 1, do: fail }]
    steps:
      - do: { type: backfill, from: 2026-06-22, to: 2026-06-28T02:00:00Z, reprocess: completed }
  - id: crash
    title: { en: A crash at any point, ru: Сбой в любой момент }
    checks: [table]
    steps:
      - run: 2026-06-23
        crash: atomic
hints:
  - en: Read each SQL statement and ask which day it touches. Every one should name `{{ ds }}`, and none should touch a whole table.
    ru: Прочитайте каждую команду SQL и спросите себя, какой день она затрагивает. В каждой должен быть `{{ ds }}`, и ни одна не должна трогать таблицу целиком.
  - en: Both `write` and `publish` should delete their day and then insert it, in one string. `clean_up` should delete only its own day.
    ru: И `write`, и `publish` должны удалять свой день и вставлять его заново, одним SQL-текстом. `clean_up` должна удалять только свой день.
  - en: Does `clean_up` have to run after a failure? With the default trigger rule the run goes red, and staging is still there for the next try.
    ru: А нужна ли `clean_up` после сбоя? С правилом по умолчанию запуск покраснеет, а стейджинг дождётся следующей попытки.
mistakes:
  reads-the-clock:
    en: The run for 23 June reloaded 28 June. Take the day from `{{ ds }}`, not from the clock.
    ru: Запуск за 23 июня перезагрузил 28-е. Берите день из `{{ ds }}`, а не с часов.
  appends:
    en: The day is now there three times. `publish` must delete it before inserting.
    ru: Теперь день загружен трижды. Перед вставкой `publish` должна его удалить.
  green-run:
    en: Nothing was published, and the run is green, just as on Wednesday. Its last task succeeds whatever happened before it.
    ru: Ничего не опубликовано, а запуск зелёный, совсем как в среду. Его последняя задача успешна, что бы ни случилось до неё.
  shared-staging:
    en: The backfill's runs wiped each other's rows from staging, and published empty days. Both `write` and `clean_up` must keep to their own day.
    ru: Запуски бэкфилла стёрли строки друг друга из стейджинга и опубликовали пустые дни. И `write`, и `clean_up` должны трогать только свой день.
  tidied-away:
    en: "`clean_up` emptied staging after `publish` had failed. Once cleared, `publish` replaced the day with nothing. Tidy up only after a success."
    ru: "`clean_up` очистила стейджинг после сбоя `publish`, и при повторе `publish` заменила день пустотой. Прибирайтесь только после успеха."
