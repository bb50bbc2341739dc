id: write-audit-publish
kind: dag
dataset: courier
fileName: nightly.py
date: 2026-06-17
prepare: |
  CREATE TABLE stg_orders (LIKE fact_orders);
  UPDATE orders SET amount = amount * 100 WHERE ordered_at::date = '2026-06-17';
# Four orders a day, numbered 1701 to 1704 on the 17th, and so on.
given: |
  TRUNCATE orders;
  INSERT INTO orders
  SELECT d * 100 + n, make_timestamptz(2026, 6, d, n, 0, 0), 'Kazan', 11, 'delivered', 100 + d + n * 10
  FROM generate_series(16, 18) AS d, generate_series(1, 4) AS n;
  UPDATE orders SET amount = 5000 WHERE order_id = 1604;
setup:
  start: 2026-06-20T01:00:00Z
  durations: { audit: 10m, publish: 10m }
checks:
  table:
    label: { en: "`fact_orders`", ru: "`fact_orders`" }
    sql: SELECT order_id, order_date, city, amount FROM fact_orders
  order: { order: [write, audit, publish] }
  run: { runs: [state] }
scenarios:
  - id: good-day
    title: { en: A good day, ru: Хороший день }
    checks: [order, table, run]
    steps:
      - run: 2026-06-16
  - id: bad-then-mended
    title: { en: "A bad reload, then a good one", ru: "Плохая перезагрузка, затем хорошая" }
    steps:
      - run: 2026-06-17
      - sql: UPDATE orders SET amount = amount * 100 WHERE order_id = 1701
        say: { en: "An order is sent again, in kopecks.", ru: "Один заказ присылают заново, в копейках." }
      - run: 2026-06-17
      - run: 2026-06-18
      - check: [table, run]
      - sql: UPDATE orders SET amount = 99 WHERE order_id = 1701
        say: { en: "The order is corrected.", ru: "Заказ исправляют." }
      - run: 2026-06-17
  - id: empty-and-zero
    title: { en: "An empty day, and an amount of zero", ru: "Пустой день и нулевая сумма" }
    steps:
      - sql: UPDATE orders SET amount = 0 WHERE order_id = 1801
        say: { en: "18 June has an amount of 0, and 19 June has no orders.", ru: "18 июня есть нулевая сумма, а 19-го заказов нет." }
      - run: 2026-06-18
      - run: 2026-06-19
  - id: spoilt-meanwhile
    title: { en: The source goes bad after the audit, ru: Источник портится после проверки }
    say:
      en: Between `audit` and the end of `publish`, an order in the source turns into kopecks.
      ru: После `audit`, но до конца `publish` один заказ в источнике превращается в копейки.
    setup:
      world: [{ sql: "UPDATE orders SET amount = amount * 100 WHERE order_id = 1701", after: 15m }]
    steps:
      - run: 2026-06-17
  - id: mended-meanwhile
    title: { en: The source is mended too late, ru: Источник чинят слишком поздно }
    say:
      en: An order is in kopecks when `write` copies it, and is corrected in the source five minutes later.
      ru: Когда `write` копирует день, один заказ записан в копейках. Через пять минут его исправляют в источнике.
    setup:
      world:
        - { sql: "UPDATE orders SET amount = amount * 100 WHERE order_id = 1701" }
        - { sql: "UPDATE orders SET amount = 99 WHERE order_id = 1701", after: 5m }
    steps:
      - run: 2026-06-17
  - id: overlap
    title: { en: Two days at once, ru: Два дня одновременно }
    steps:
      - do: { type: trigger, logicalDate: 2026-06-16, wait: false }
      - do: { type: trigger, logicalDate: 2026-06-18 }
hints:
  - en: Only `write` reads `orders`, and only `publish` touches `fact_orders`.
    ru: Таблицу `orders` читает только `write`, а `fact_orders` трогает только `publish`.
  - en: Staging needs the same care as the real table. Delete the run's day there before you insert it, and name that day in every query.
    ru: Со стейджингом нужно обращаться так же, как с основной таблицей. Перед вставкой удаляйте из него день запуска и указывайте этот день в каждом запросе.
  - en: Audit with `SELECT count(*) > 0, min(amount) > 0, max(amount) <= 5000` on the day's rows in `stg_orders`. Publish by deleting the day and inserting those rows.
    ru: Для проверки выполните `SELECT count(*) > 0, min(amount) > 0, max(amount) <= 5000` по строкам дня в `stg_orders`. Для публикации удалите день и вставьте эти же строки.
mistakes:
  stale-staging:
    en: The source was corrected, and the day is still refused, because the earlier copy is still in staging. `write` must replace the day.
    ru: "Источник исправили, а день всё равно не проходит: в стейджинге осталась прежняя копия. `write` должна заменять день."
  publishes-the-source:
    en: Rows that nobody had audited were published. `publish` went back to `orders`, which had changed; it must copy from staging.
    ru: Опубликованы строки, которых никто не проверял. `publish` снова пошла в `orders`, а там уже всё изменилось. Копировать нужно из стейджинга.
  audits-the-source:
    en: The audit passed and the kopecks were published. It looked at `orders`, not at the copy that `publish` uses.
    ru: Проверка прошла, а копейки опубликованы. Она смотрела в `orders`, а не в ту копию, которую берёт `publish`.
  shared-staging:
    en: One run wiped the other's rows from staging. Let each run delete only its own day.
    ru: Один запуск стёр из стейджинга строки другого. Пусть каждый удаляет только свой день.
