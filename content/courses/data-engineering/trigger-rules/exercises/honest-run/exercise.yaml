id: trigger-rules-honest-run
kind: dag
dataset: courier
fileName: nightly.py
date: 2026-06-17
prepare: |
  CREATE TABLE stg_orders (LIKE fact_orders);
  CREATE TABLE stg_payments (LIKE payments);
  CREATE TABLE daily_revenue (day date PRIMARY KEY, revenue numeric, paid numeric);
  CREATE TABLE outbox (message text);
setup:
  start: 2026-06-18T03:00:00Z
  durations: { stage_orders: 2m, stage_payments: 5m, load: 3m, publish: 1m, cleanup: 30s }
checks:
  states: { tasks: [stage_orders, stage_payments, load, publish, cleanup] }
  alerts:
    label: { en: "Alerts in `outbox`", ru: "Оповещения в `outbox`" }
    sql: SELECT 'alert' AS found FROM outbox
  run: { runs: [state] }
  staging:
    label: { en: Staging tables that are not empty, ru: Непустые таблицы стейджинга }
    sql: SELECT 'stg_orders' AS found FROM stg_orders UNION SELECT 'stg_payments' FROM stg_payments
  report:
    label: { en: "The report, `daily_revenue`", ru: "Отчёт `daily_revenue`" }
    sql: SELECT * FROM daily_revenue
scenarios:
  - id: quiet
    title: { en: Nothing fails, ru: Ничего не падает }
    steps: [{ run: 2026-06-17 }]
  - id: load-fails
    title: { en: The load fails, ru: Падает загрузка }
    setup: { faults: [{ task: load, do: fail }] }
    steps: [{ run: 2026-06-17 }]
  - id: publish-fails
    title: { en: Publishing fails, ru: Падает публикация }
    setup: { faults: [{ task: publish, do: fail }] }
    steps: [{ run: 2026-06-17 }]
  - id: orders-fail
    title: { en: "Orders fail, while payments are still being staged", ru: "Заказы падают, пока платежи ещё грузятся" }
    setup: { faults: [{ task: stage_orders, do: fail }] }
    steps: [{ run: 2026-06-17 }]
  - id: payments-fail
    title: { en: "Payments fail, while orders are still being staged", ru: "Платежи падают, пока заказы ещё грузятся" }
    setup:
      durations: { stage_orders: 20m }
      faults: [{ task: stage_payments, do: fail }]
    steps: [{ run: 2026-06-17 }]
  - id: skipped
    title: { en: The load is skipped, ru: Загрузка пропущена }
    setup: { faults: [{ task: load, do: skip }] }
    steps: [{ run: 2026-06-17 }]
hints:
  - en: There are three jobs. The alert needs a rule and a place where failures reach it, the run needs a leaf that can fail, and the clean-up needs to wait for more tasks.
    ru: Дел три. Оповещению нужны правило и место, куда доходят сбои. Запуску нужен лист, способный упасть. А уборка должна ждать не одну задачу.
  - en: Give `alert` the rule `one_failed`, and put it straight after `publish`. Put an `EmptyOperator` beside it.
    ru: Задайте `alert` правило `one_failed` и поставьте её сразу после `publish`. Рядом поставьте `EmptyOperator`.
  - en: "`publish` can be `upstream_failed` while a staging task is still working. Write `[orders, payments, publish] >> cleanup`."
    ru: "`publish` может получить `upstream_failed`, пока стейджинг ещё заполняется. Напишите `[orders, payments, publish] >> cleanup`."
mistakes:
  cries-wolf:
    en: An alert went out on a good night. It should start only when something upstream has failed, which is the rule `one_failed`.
    ru: Оповещение ушло в спокойную ночь. Оно должно стартовать, только если перед ним что-то упало, а это правило `one_failed`.
  deaf-alert:
    en: A task failed, but no alert was sent. A rule sees only direct upstream tasks, and `cleanup` succeeds even on a bad night. Use `one_failed`, straight after the work.
    ru: Задача упала, а оповещения нет. Правило видит только ближайшие задачи, а `cleanup` успешна даже в плохую ночь. Поставьте `one_failed` сразу после основной работы.
  still-green:
    en: The alert was sent, but the run is green, because all its leaves succeeded. Add a leaf with the default rule after `publish`.
    ru: Оповещение ушло, но запуск зелёный, ведь все его листья успешны. Добавьте после `publish` лист с правилом по умолчанию.
  early-broom:
    en: "`cleanup` ran while the other staging task was still working. `upstream_failed` spreads at once, so `publish` was done early. Give `cleanup` an edge from each staging task."
    ru: "`cleanup` отработала, пока вторая задача стейджинга ещё шла. `upstream_failed` растекается мгновенно, и `publish` завершилась раньше времени. Проведите к `cleanup` ребро от каждой задачи стейджинга."
  alert-too-early:
    en: "`publish` failed, and no alert was sent. Failures travel only downstream, so the alert has to come after the last of the work."
    ru: "`publish` упала, а оповещения нет. Сбой идёт только вперёд по стрелкам, поэтому оповещение должно стоять после последней из рабочих задач."
