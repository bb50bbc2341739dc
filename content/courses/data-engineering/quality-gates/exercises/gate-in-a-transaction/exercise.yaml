id: gate-in-a-transaction
kind: sql-load
dataset: courier
date: 2026-06-17
prepare: |
  INSERT INTO fact_orders
  SELECT order_id, ordered_at::date, city, amount FROM orders WHERE ordered_at::date = '2026-06-10';
  UPDATE orders SET amount = amount * 100 WHERE ordered_at::date = '2026-06-17';
# Twelve orders a day, numbered 1701 to 1712 on the 17th, and so on.
given: |
  TRUNCATE orders, fact_orders;
  INSERT INTO orders
  SELECT d * 100 + n, make_timestamptz(2026, 6, d, n, 0, 0), 'Kazan', 11, 'delivered', 100 + d + n * 10
  FROM generate_series(10, 20) AS d, generate_series(1, 12) AS n;
  INSERT INTO fact_orders
  SELECT order_id, ordered_at::date, city, amount FROM orders WHERE order_id / 100 IN (10, 11) AND order_id <> 1112;
checks:
  table:
    label: { en: "`fact_orders`", ru: "`fact_orders`" }
    sql: SELECT order_id, order_date, city, amount FROM fact_orders
unchanged: [orders]
scenarios:
  - id: good-day
    title: { en: "A good day, twice", ru: "Хороший день, дважды" }
    steps:
      - run: 2026-06-17
      - run: 2026-06-17
  - id: kopecks
    title: { en: "A reload in kopecks", ru: "Перезагрузка в копейках" }
    steps:
      - run: 2026-06-17
      - sql: UPDATE orders SET amount = amount * 100 WHERE order_id / 100 = 17
        say: { en: "The day is sent again, in kopecks.", ru: "День присылают заново, в копейках." }
      - run: 2026-06-17
        outcome: fails
      - run: 2026-06-18
  - id: amounts
    title: { en: "One strange amount", ru: "Одна странная сумма" }
    steps:
      - sql: UPDATE orders SET amount = CASE order_id WHEN 1701 THEN 5000 ELSE 0.01 END WHERE order_id IN (1701, 1702)
        say: { en: "One order comes to exactly 5,000, and another to one kopeck.", ru: "Один заказ — ровно на 5000, другой — на копейку." }
      - run: 2026-06-17
      - sql: UPDATE orders SET amount = 5000.01 WHERE order_id = 1701
        say: { en: "The large one goes up to 5,000.01.", ru: "Крупный заказ дорожает до 5000,01." }
      - run: 2026-06-17
        outcome: fails
  - id: not-positive
    title: { en: "Zero and below", ru: "Ноль и меньше" }
    steps:
      - sql: UPDATE orders SET amount = CASE order_id WHEN 1701 THEN 0 ELSE -5 END WHERE order_id IN (1701, 1801)
        say: { en: "17 June has an amount of 0, and 18 June a negative one.", ru: "17 июня есть нулевая сумма, а 18-го — отрицательная." }
      - run: 2026-06-17
        outcome: fails
      - run: 2026-06-18
        outcome: fails
  - id: no-history
    title: { en: "Nothing to compare with", ru: "Не с чем сравнить" }
    steps:
      - sql: DELETE FROM orders WHERE order_id BETWEEN 1903 AND 1999
        say: { en: "19 June has two orders, and 12 June was never loaded.", ru: "За 19 июня два заказа, а 12 июня никто не загружал." }
      - run: 2026-06-19
  - id: empty
    title: { en: "An empty day", ru: "Пустой день" }
    steps:
      - sql: DELETE FROM orders WHERE order_id / 100 = 19
        say: { en: "19 June has no orders, and 12 June was never loaded.", ru: "За 19 июня заказов нет, а 12 июня никто не загружал." }
      - run: 2026-06-19
        outcome: fails
  - id: half
    title: { en: "Half a day", ru: "Половина дня" }
    steps:
      - sql: DELETE FROM orders WHERE order_id BETWEEN 1707 AND 1799 OR order_id BETWEEN 1806 AND 1899
        say: { en: "17 June has 6 orders, against 12 a week before. 18 June has 5, against 11.", ru: "За 17 июня 6 заказов против 12 неделей раньше, за 18-е — 5 против 11." }
      - run: 2026-06-17
      - run: 2026-06-18
        outcome: fails
hints:
  - en: Put a `DO` block between the `INSERT` and the `COMMIT`. An exception there undoes the `DELETE` too.
    ru: Поставьте блок `DO` между `INSERT` и `COMMIT`. Исключение в нём отменит и `DELETE`.
  - en: "Work with counts, which are never `NULL`: the day's rows, those of them that are out of range, and the rows of `DATE '{{ ds }}' - 7`."
    ru: "Считайте строки, ведь `count` не бывает `NULL`: сколько их за день, сколько из них вне диапазона и сколько за `DATE '{{ ds }}' - 7`."
  - en: Read the three counts with `SELECT … INTO`. Raise if `loaded = 0`, if `strange > 0`, or if `loaded * 2 < week_ago`.
    ru: Получите три числа через `SELECT … INTO`. Бросайте исключение, если `loaded = 0`, `strange > 0` или `loaded * 2 < week_ago`.
mistakes:
  after-the-commit:
    en: The script raised its error, but the bad rows had already replaced the good ones. Check before the `COMMIT`.
    ru: Скрипт выдал ошибку, но плохие строки уже заменили хорошие. Проверяйте до `COMMIT`.
  one-order:
    en: A single amount above the limit got through. An average or a total hides one bad row among the good, so test the largest amount or count the offenders.
    ru: Одна сумма выше предела прошла незамеченной. В среднем или в итоге плохая строка теряется среди хороших, поэтому проверяйте максимум или считайте нарушителей.
  no-history:
    en: A day was refused because there was nothing to compare it with. Such a gate would never let the first week in.
    ru: День отклонён только потому, что его не с чем сравнить. Такая проверка никогда не пропустит первую неделю.
  empty-day:
    en: An empty day passed, since it has no bad rows and last week gave nothing to compare. Test the count itself.
    ru: "Пустой день прошёл: плохих строк в нём нет, а сравнить с прошлой неделей не вышло. Проверяйте само число строк."
