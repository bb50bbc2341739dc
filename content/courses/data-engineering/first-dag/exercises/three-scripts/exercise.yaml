id: first-dag-three-scripts
kind: dag
dataset: courier
fileName: nightly.py
date: 2026-06-07
prepare: CREATE TABLE outbox (message text);
setup:
  start: 2026-06-08T09:00:00Z
  durations: { load: 10m }
checks:
  order: { order: all }
  outbox:
    label: { en: "The messages in `outbox`", ru: "Сообщения в `outbox`" }
    sql: SELECT message FROM outbox
  runs: { runs: [state] }
scenarios:
  - id: shape
    title: { en: The graph, ru: Граф }
    checks: [order]
  - id: sunday
    title: { en: An ordinary Sunday, ru: Обычное воскресенье }
    steps:
      - run: 2026-06-07
  - id: another-city
    title: { en: Another city wins, ru: Побеждает другой город }
    steps:
      - sql: UPDATE orders SET city = 'Kaliningrad' WHERE ordered_at::date = '2026-06-05' AND city = 'Moscow'
        say: { en: Kaliningrad has a record day on 5 June., ru: 5 июня Калининград ставит рекорд. }
      - run: 2026-06-05
hints:
  - en: A function becomes a task in two steps. It needs `@task`, and it has to be called once in the DAG's body.
    ru: Чтобы функция стала задачей, нужны две вещи — декоратор `@task` и один вызов в теле DAG.
  - en: Keep the ticket with `city = busiest_city()`. Passing `city` to `congratulate` draws one of the two arrows.
    ru: Сохраните номерок — `city = busiest_city()`. Передав `city` в `congratulate`, вы проведёте одну из двух стрелок.
  - en: No value passes from `load` to `busiest_city`, so draw that arrow yourself, with `load() >> city`.
    ru: Из `load` в `busiest_city` ничего не передаётся, поэтому эту стрелку проведите сами — `load() >> city`.
mistakes:
  does-not-wait:
    en: Nothing waits for `load`. Airflow cannot see that two tasks use the same table, so that arrow needs a `>>`.
    ru: Задачу `load` никто не ждёт. Airflow не видит, что две задачи работают с одной таблицей, и эту стрелку нужно провести через `>>`.
  arrow-to-the-last:
    en: "`congratulate` waits for the load, but `busiest_city` does not. In `a() >> c(b())` the arrow reaches only `c`. Keep the inner call in a variable, and point the arrow at that."
    ru: "`congratulate` ждёт загрузку, а `busiest_city` — нет. В записи `a() >> c(b())` стрелка ведёт только к `c`. Сохраните внутренний вызов в переменную и направьте стрелку на неё."
  called-twice:
    en: Each call adds a task, so there is now a second one, `busiest_city__1`, which does not wait for the load. Call the function once and use its result twice.
    ru: Каждый вызов добавляет задачу, и в графе появилась вторая, `busiest_city__1`, которая загрузку не ждёт. Вызовите функцию один раз, а результат используйте дважды.
