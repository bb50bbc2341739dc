id: pass-a-reference
kind: dag
dataset: courier
fileName: nightly.py
load: [bucket.py, empty_bucket.py]
given: |
  DELETE FROM orders WHERE order_id > 101400 OR order_id % 10 <> 0;
  INSERT INTO orders VALUES
    (1, '2026-06-01 23:59:59.999999+00', 'Tver, "North"', NULL, 'cancelled', 0.01),
    (2, '2026-06-02 00:00+00', 'Tver', 11, 'delivered', 100);
setup:
  start: 2026-06-03T01:00:00Z
  buckets: [strizh-staging]
  durations: { extract: 1m }
checks:
  small: { limit: xcom-bytes, max: 200 }
  states: { tasks: [extract, load, report] }
  table:
    label: { en: "`fact_orders`", ru: "`fact_orders`" }
    sql: SELECT order_id, order_date, city, amount FROM fact_orders
  report: { label: { en: What `report` returned, ru: Что вернула `report` }, xcoms: [report], key: return_value }
  bucket:
    label: { en: Whether `strizh-staging` holds anything, ru: Есть ли что-нибудь в `strizh-staging` }
    dag: bucket
    xcoms: [holds_data]
scenarios:
  - id: one-night
    title: { en: One night, ru: Одна ночь }
    checks: [states, small, table, report, bucket]
    steps:
      - run: 2026-06-01
      - do: { type: trigger, dagId: bucket }
        say: { en: We look in the bucket., ru: Заглядываем в бакет. }
  - id: rerun
    title: { en: The whole run again, ru: Весь запуск заново }
    checks: [states, table, report]
    steps:
      - run: 2026-06-01
      - sql: |
          DELETE FROM orders WHERE order_id IN (100800, 100810);
          UPDATE orders SET amount = 99 WHERE order_id = 100820;
          INSERT INTO orders VALUES (3, '2026-06-01 12:00+00', 'Kazan', 11, 'delivered', 250);
        say: { en: "Two orders are removed, one is corrected and one is added.", ru: "Два заказа удаляют, один исправляют и один добавляют." }
      - run: 2026-06-01
      - check: [states, table, report]
      - sql: UPDATE orders SET city = 'Omsk' WHERE order_id = 3
        say: { en: "The city of one order is corrected, and nothing else changes.", ru: "У одного заказа исправляют город, больше ничего не меняется." }
      - run: 2026-06-01
      - check: [table]
      - sql: DELETE FROM orders WHERE ordered_at::date = '2026-06-01'
        say: { en: All the day's orders are removed., ru: Удаляют все заказы за этот день. }
      - run: 2026-06-01
  - id: old-load
    title: { en: An old load is cleared, ru: Старую загрузку очищают }
    checks: [states, table, report]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, runId: first }
      - run: 2026-06-02
      - check: [states, table, report]
      - sql: TRUNCATE orders; DELETE FROM fact_orders WHERE order_date = '2026-06-01'
        say: { en: "The source is archived, and 1 June is lost from `fact_orders`.", ru: "Источник уходит в архив, а из `fact_orders` пропадает 1 июня." }
      - do: { type: clear, runId: first, taskId: load }
        say: { en: "`load` is cleared in the run for 1 June.", ru: В запуске за 1 июня очищают `load`. }
  - id: two-at-once
    title: { en: Two days at once, ru: Два дня одновременно }
    checks: [states, table, report]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, runId: first, wait: false }
      - run: 2026-06-02
        say: { en: The run for 2 June starts at the same time., ru: Одновременно стартует запуск за 2 июня. }
      - do: { type: clear, runId: first, taskId: load }
        say: { en: "`load` is cleared in the run for 1 June.", ru: В запуске за 1 июня очищают `load`. }
  - id: much-later
    title: { en: "A week, a month and a year later", ru: "Через неделю, месяц и год" }
    setup: { start: 2027-06-02T01:00:00Z }
    checks: [table]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, runId: first }
      - run: 2026-06-08
      - run: 2026-07-01
      - run: 2027-06-01
      - do: { type: clear, runId: first, taskId: load }
        say: { en: "`load` is cleared in the run for 1 June 2026.", ru: В запуске за 1 июня 2026 года очищают `load`. }
  - id: only-the-bucket
    title: { en: The rows come from the bucket, ru: Строки берутся из бакета }
    checks: [table]
    steps:
      - run: 2026-06-01
      - do: { type: trigger, dagId: empty_bucket }
        say: { en: "The bucket is emptied, so `load` has nowhere to take the rows from.", ru: "Бакет опустошают, и `load` больше неоткуда взять строки." }
      - sql: TRUNCATE fact_orders
        say: { en: "`fact_orders` is emptied too.", ru: Опустошают и `fact_orders`. }
      - do: { type: clear, taskId: load }
  - id: changed-meanwhile
    title: { en: The source changes during a run, ru: Источник меняется во время запуска }
    say:
      en: "`load` takes ten minutes. Halfway through, an order is removed from `orders`."
      ru: "`load` работает десять минут. На пятой минуте из `orders` удаляют один заказ."
    setup:
      durations: { load: 10m }
      world: [{ sql: DELETE FROM orders WHERE order_id = 100800, after: 6m }]
    checks: [states, table, report]
    steps:
      - run: 2026-06-01
hints:
  - en: "There are two things to hand over: the rows, which are too big for an XCom, and their number, which is not."
    ru: "Передать нужно две вещи: сами строки, которые для XCom велики, и их число, которое в самый раз."
  - en: In `extract`, write the JSON with `S3Hook().load_string(text, address, replace=True)` and return the address, which must differ for each day. `load` reads it with `read_key`.
    ru: В `extract` запишите JSON через `S3Hook().load_string(text, address, replace=True)` и верните адрес, свой для каждого дня. В `load` прочитайте его через `read_key`.
  - en: Push the count with `ti.xcom_push(key='orders', value=len(rows))`. The pull in `report` lacks `task_ids='extract'`.
    ru: Число запишите через `ti.xcom_push(key='orders', value=len(rows))`. А в `report` при чтении не хватает `task_ids='extract'`.
mistakes:
  one-address:
    en: The load for 1 June got 2 June's orders, because the later run overwrote the object. Put the day or the run in the address.
    ru: "В загрузку за 1 июня попали заказы за 2-е: следующий запуск перезаписал объект. Добавьте в адрес день или идентификатор запуска."
  no-replace:
    lacks: [replace=True]
    en: The second `extract` failed. `load_string` refuses to overwrite an object unless it is given `replace=True`.
    ru: Повторный `extract` упал. Без `replace=True` метод `load_string` отказывается перезаписывать объект.
  no-task-ids:
    en: "`report` pulled `None`. Something must push the key `orders`, and the pull must name that task in `task_ids`."
    ru: "`report` прочитала `None`. Ключ `orders` должна записать какая-то задача, и её нужно назвать в `task_ids`."
  local-file:
    has: [open(, Path(, tempfile]
    en: The rows are not in the bucket. A local file works while both tasks share a machine, and is gone when `load` lands on another worker.
    ru: В бакете строк нет. Локальный файл выручает, пока обе задачи идут на одной машине, а на другом воркере `load` его не найдёт.
  address-comes-round:
    en: A later day reused the address of 1 June, and overwrote its rows. Put the whole date in the address.
    ru: Один из следующих дней получил тот же адрес, что и 1 июня, и перезаписал его строки. Включите в адрес дату целиком.
  same-count-kept:
    en: The rerun kept the old object, since the number of orders was the same. A correction changes no count, so write the rows every time.
    ru: Число заказов не изменилось, и повторный запуск оставил старый объект. Исправление на число строк не влияет, поэтому записывайте их каждый раз.
    has: [check_for_key]
  address-by-clock:
    en: "Two runs that started together read the same clock, and so wrote to one address. Name the object by the run's day."
    ru: "Два запуска стартовали одновременно, увидели одно и то же время и записали данные по одному адресу. Называйте объект по дню запуска."
    has: [now(]
