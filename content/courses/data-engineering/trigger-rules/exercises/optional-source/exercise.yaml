id: trigger-rules-optional-source
kind: dag
fileName: nightly.py
date: 2026-06-20
setup:
  start: 2026-06-22T03:00:00Z
  durations: { stage_orders: 2m, stage_promos: 5m }
checks:
  states: { tasks: [stage_orders, stage_promos, load, publish] }
  order: { order: [stage_orders, stage_promos, load, publish] }
  timing:
    label: { en: When the load starts, ru: Когда начинается загрузка }
    tasks: [load]
    fields: [started]
scenarios:
  - id: saturday
    title: { en: Saturday, ru: Суббота }
    checks: [states, order]
    steps: [{ run: 2026-06-20 }]
  - id: friday
    title: { en: "Friday, with slow promo codes", ru: "Пятница, промокоды грузятся долго" }
    steps: [{ run: 2026-06-19 }]
  - id: promos-fail
    title: { en: The promo codes fail, ru: Падают промокоды }
    checks: [states]
    setup: { faults: [{ task: stage_promos, do: fail }] }
    steps: [{ run: 2026-06-19 }]
  - id: orders-fail
    title: { en: The orders fail, ru: Падают заказы }
    checks: [states]
    setup: { faults: [{ task: stage_orders, do: fail }] }
    steps: [{ run: 2026-06-19 }]
hints:
  - en: Find the first task that is skipped although it should run. That is the one whose rule must change.
    ru: Найдите первую задачу, которая пропускается, хотя должна выполняться. Менять нужно её правило.
  - en: It should wait for both sources, put up with a skip, and stop at a failure. Look at the table of rules again.
    ru: Она должна дождаться обоих источников, стерпеть пропуск и остановиться при сбое. Загляните ещё раз в таблицу правил.
  - en: 'Decorate `load` with `@task(trigger_rule="none_failed")`. `publish` needs no change.'
    ru: 'Напишите над `load` `@task(trigger_rule="none_failed")`. У `publish` ничего менять не надо.'
mistakes:
  wrong-task:
    en: "`publish` ran, but `load` was still skipped, so there was nothing new to publish. Stop the skip at the first task that it reaches."
    ru: "`publish` выполнилась, но `load` по-прежнему пропущена, и публиковать было нечего. Останавливайте пропуск на первой же задаче, до которой он дошёл."
  one-is-enough:
    en: "`load` started as soon as the orders were there, with the promo codes still on their way. It needs a rule that waits for every source."
    ru: "`load` стартовала, как только появились заказы, хотя промокоды ещё грузились. Нужно правило, которое ждёт все источники."
  carries-on:
    en: A source failed, and the report was published without it. `all_done` cannot tell a failure from a skip, and `none_failed` can.
    ru: Источник упал, а отчёт опубликован без него. `all_done` не отличает сбой от пропуска, а `none_failed` отличает.
