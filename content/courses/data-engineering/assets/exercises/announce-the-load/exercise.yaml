id: announce-the-load
kind: dag
dataset: courier
fileName: nightly.py
load: [report.py]
date: 2026-06-15
prepare: CREATE TABLE daily_revenue (day date PRIMARY KEY, orders int, revenue numeric);
given: DELETE FROM orders WHERE order_id % 40 <> 0;
setup:
  start: 2026-06-16T01:00:00Z
  durations: { load: 30m }
checks:
  started:
    label: { en: The runs of `report`, ru: Запуски `report` }
    dag: report
    runs: [state]
  report:
    label: { en: "`daily_revenue`", ru: "`daily_revenue`" }
    sql: SELECT day, orders, revenue FROM daily_revenue
  tidy: { tasks: [clean_up] }
scenarios:
  - id: two-days
    title: { en: A night and a reload, ru: Обычная ночь и перезагрузка }
    steps:
      - do: { type: schedule, dagId: report, on: true }
      - run: 2026-06-15
      - run: 2026-06-03
  - id: load-fails
    title: { en: The load fails, ru: Загрузка падает }
    setup:
      faults: [{ task: load, do: fail }]
    steps:
      - do: { type: schedule, dagId: report, on: true }
      - run: 2026-06-15
hints:
  - en: An event is recorded when a task that lists the asset in `outlets` succeeds. Whose success means that the rows are there?
    ru: Событие появляется, когда успешно завершается задача с ассетом в `outlets`. Успех какой задачи означает, что строки на месте?
  - en: Import `Asset` from `airflow.sdk`, make `Asset("fact_orders")`, and put it in the `outlets` of `load`. The name is all that links the two files.
    ru: Импортируйте `Asset` из `airflow.sdk`, создайте `Asset("fact_orders")` и укажите его в `outlets` задачи `load`. Два файла связывает только это имя.
  - en: 'End `load` with `yield Metadata(ORDERS, {"day": ds})`. `Metadata` is in `airflow.sdk` too.'
    ru: 'Закончите `load` строкой `yield Metadata(ORDERS, {"day": ds})`. `Metadata` тоже лежит в `airflow.sdk`.'
mistakes:
  too-early:
    en: "`report` ran, and found no rows. The event must come after the load, not before it."
    ru: "`report` запустился, но строк не нашёл. Событие должно появляться после загрузки, а не до неё."
  after-a-failure:
    en: The load failed, and the report started all the same. A task that runs whatever happens must not be the one to announce the data.
    ru: Загрузка упала, а отчёт всё равно запустился. Задача, которая выполняется при любом исходе, не должна объявлять о готовности данных.
  no-day:
    en: "`report` started and failed, because the event does not say which day changed. Put `day` in its `extra`."
    ru: "`report` запустился и упал: в событии не сказано, какой день изменился. Положите `day` в его `extra`."
