id: first-dag-quiet-day
kind: dag
dataset: courier
fileName: watchdog.py
date: 2026-06-07
prepare: |
  CREATE TABLE outbox (message text);
  DELETE FROM orders WHERE ordered_at::date = '2026-06-07' AND order_id % 8 <> 0;
setup:
  start: 2026-06-08T09:00:00Z
checks:
  order: { order: [count_orders, warn] }
  count: { xcoms: [count_orders], key: return_value }
  outbox:
    label: { en: "The messages in `outbox`", ru: "Сообщения в `outbox`" }
    sql: SELECT message FROM outbox
  runs: { runs: [state] }
scenarios:
  - id: shape
    title: { en: The graph, ru: Граф }
    checks: [order]
  - id: busy
    title: { en: An ordinary day, ru: Обычный день }
    say: { en: It is 8 June., ru: На календаре 8 июня. }
    steps:
      - run: 2026-06-06
  - id: quiet
    title: { en: A quiet day, ru: Тихий день }
    steps:
      - run: 2026-06-07
  - id: edges
    title: { en: "100 orders, 99 and none", ru: "100 заказов, 99 и ни одного" }
    steps:
      - sql: |
          DELETE FROM orders;
          INSERT INTO orders
          SELECT n, timestamptz '2026-06-01 12:00+00' + n % 2 * interval '1 day', 'Kazan', 11, 'delivered', 100
          FROM generate_series(0, 198) AS n
        say: { en: "1 June has 100 orders, 2 June has 99, and 3 June has none.", ru: "1 июня было 100 заказов, 2 июня — 99, а 3 июня — ни одного." }
      - run: 2026-06-01
      - run: 2026-06-02
      - run: 2026-06-03
hints:
  - en: Two things are settled while the file is being parsed. One is which day to count, and the other is whether to warn.
    ru: При разборе файла решаются два вопроса — за какой день считать и нужно ли предупреждать.
  - en: Declare `def count_orders(ds=None)`, and use `ds` in place of `DAY`.
    ru: Объявите `def count_orders(ds=None)` и используйте `ds` вместо `DAY`.
  - en: Always call `warn(orders)`. Put `if orders < 100` inside `warn`, where `orders` is a real number.
    ru: Вызывайте `warn(orders)` всегда, а `if orders < 100` перенесите внутрь `warn`. Там `orders` — уже настоящее число.
mistakes:
  no-such-task:
    en: There is no `warn` in the graph. An `if` in the DAG's body is decided at parse time, when the count is only a ticket. Always add the task, and decide inside it.
    ru: Задачи `warn` нет в графе. `if` в теле DAG срабатывает при разборе, когда вместо числа есть только номерок. Добавляйте задачу всегда, а решение принимайте внутри неё.
  reads-the-clock:
    en: It counted the day on the clock, not the day of the run. `date.today()` is wrong even inside a task. Use `ds`.
    ru: Посчитан сегодняшний день, а не день запуска. `date.today()` не годится даже внутри задачи, нужен `ds`.
  always-warns:
    en: It warned about an ordinary day. In the DAG's body a task's result is always true, so the comparison has to be inside `warn`.
    ru: Предупреждение ушло в обычный день. В теле DAG результат задачи всегда истинен, поэтому сравнивать нужно внутри `warn`.
  shared-variable:
    en: The count was right, but `warn` saw zero. Each try has its own process, so a variable set by one task never reaches another. Pass the result as an argument.
    ru: Подсчёт верен, но `warn` увидела ноль. У каждой попытки свой процесс, и переменная из одной задачи до другой не доходит. Передайте результат аргументом.
