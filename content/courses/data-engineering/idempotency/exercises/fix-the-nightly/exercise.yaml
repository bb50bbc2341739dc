id: fix-the-nightly
kind: dag
dataset: courier
fileName: nightly.py
setup:
  start: 2026-06-09T11:00:00Z
given: |
  DELETE FROM orders WHERE order_id > 103600 OR order_id % 40 <> 0;
  INSERT INTO orders VALUES
    (1, '2026-06-02 00:00+00', 'Kazan', 11, 'delivered', 111),
    (2, '2026-06-01 23:59:59.9+00', 'Kazan', NULL, 'cancelled', 222);
checks:
  table:
    label: { en: "`fact_orders`", ru: "`fact_orders`" }
    sql: SELECT order_id, order_date, city, amount FROM fact_orders
  runs: { runs: [state] }
unchanged: [orders]
scenarios:
  - id: a-week-later
    title: { en: A week later, ru: Неделю спустя }
    say: { en: It is 9 June., ru: На календаре 9 июня. }
    steps:
      - run: 2026-06-01
  - id: again
    title: { en: "Another day, then the first again", ru: "Другой день, потом снова первый" }
    steps:
      - run: 2026-06-01
      - run: 2026-06-02
      - sql: UPDATE orders SET amount = 1 WHERE order_id = 2; DELETE FROM orders WHERE order_id = 100720
        say: { en: "One order is corrected, and one removed.", ru: "Один заказ исправляют, другой удаляют." }
      - run: 2026-06-01
  - id: crash
    title: { en: A crash during a reload, ru: Сбой во время перезагрузки }
    steps:
      - run: 2026-06-01
      - sql: UPDATE orders SET amount = 1 WHERE order_id = 2; DELETE FROM orders WHERE order_id = 100720
        say: { en: "One order is corrected, and one removed.", ru: "Один заказ исправляют, другой удаляют." }
      - run: 2026-06-01
        crash: atomic
hints:
  - en: There are two faults. One is in how the day is chosen, and one is in how the statements are sent.
    ru: Ошибок две. Одна в том, как выбирается день, другая в том, как отправляются команды.
  - en: 'Declare `def load(ds=None)` and Airflow passes the day. Put `%(day)s` in the SQL, and add `parameters={"day": ds}`.'
    ru: 'Объявите `def load(ds=None)`, и Airflow передаст день сам. В SQL напишите `%(day)s` и добавьте `parameters={"day": ds}`.'
  - en: Each `hook.run` is its own transaction. Give one call both statements, as a list.
    ru: Каждый `hook.run` выполняется в своей транзакции. Передайте обе команды одному вызову, списком.
mistakes:
  reads-the-clock:
    en: The run loaded the day before the one on the clock, not the day that it was asked for. Take the day from `ds`.
    ru: Запуск загрузил вчерашний по часам день, а не тот, который просили. Берите день из `ds`.
  deletes-another-day:
    en: The day's old rows are still there beside the new ones. The `DELETE` must name the same day as the `INSERT`.
    ru: Старые строки дня остались рядом с новыми. `DELETE` должен удалять тот же день, который вставляет `INSERT`.
  two-transactions:
    en: The `DELETE` was committed on its own, so a crash left the day empty. Send both statements in one transaction.
    ru: "`DELETE` зафиксировался отдельно, и после сбоя день остался пустым. Отправляйте обе команды в одной транзакции."
