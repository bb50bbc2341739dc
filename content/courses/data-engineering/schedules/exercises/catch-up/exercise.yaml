id: schedules-catch-up
kind: dag
dataset: courier
fileName: nightly.py
prepare: CREATE TABLE stg_orders (LIKE fact_orders);
given: DELETE FROM orders WHERE order_id % 40 <> 0;
setup:
  start: 2026-06-06T09:00:00Z
  durations: { stage: 2m, load: 3m }
checks:
  runs: { runs: [state] }
  days:
    label: { en: "The days in `fact_orders`", ru: "Дни в `fact_orders`" }
    sql: SELECT order_date, count(*) AS orders, sum(amount) AS revenue FROM fact_orders GROUP BY order_date
unchanged: [orders]
scenarios:
  - id: switched-on
    title: { en: Switched on, ru: Расписание включено }
    steps:
      - do: { type: schedule, on: true }
      - do: { type: advance, by: 1h }
  - id: pause
    title: { en: A pause of three days, ru: Пауза на три дня }
    steps:
      - do: { type: schedule, on: true }
      - do: { type: advance, by: 1h }
      - do: { type: schedule, on: false }
      - do: { type: advance, by: 3d }
      - do: { type: schedule, on: true }
      - do: { type: advance, by: 1h }
hints:
  - en: One argument of the DAG says where history begins, and another whether missed dates get runs.
    ru: Один параметр DAG задаёт начало истории, другой — создавать ли запуски за пропущенные даты.
  - en: With `catchup=True`, five runs start together. What is in `stg_orders` by the time the first `load` reads it?
    ru: С `catchup=True` пять запусков начнутся разом. Что окажется в `stg_orders`, когда до неё доберётся первая `load`?
  - en: Start on 1 June, switch catch-up on, and add `max_active_runs=1`, so that the runs take turns with the table.
    ru: Начните с 1 июня, включите catchup и добавьте `max_active_runs=1`, чтобы запуски пользовались таблицей по очереди.
mistakes:
  latest-only:
    en: Only the latest day was loaded. An early `start_date` allows older runs, but it takes `catchup=True` to create them.
    ru: Загрузился только последний день. Ранняя `start_date` лишь разрешает старые запуски, а создаёт их `catchup=True`.
  side-by-side:
    en: Every day had its run, but they overlapped, and each emptied the staging table that the others had filled. Only the last day survived. Let one run at a time, or give each its own slice of the table.
    ru: Запуск был у каждого дня, но шли они одновременно, и каждый стирал из стейджинга то, что положили другие. Уцелел только последний день. Пускайте их по одному или выделите каждому свой срез таблицы.
  starts-late:
    en: The first days are missing. With this timetable, `start_date` is the first day to be loaded, not the day on which the first run starts.
    ru: Не хватает самого начала. При таком расписании `start_date` — это первый загружаемый день, а не день, когда начнётся первый запуск.
