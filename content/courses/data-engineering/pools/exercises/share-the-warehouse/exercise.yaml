id: share-the-warehouse
kind: dag
fileName: cities.py
load: [analysts.py]
setup:
  pools: { etl: 2 }
  durations: { kaliningrad: 10m, kazan: 10m, moscow: 10m, novosibirsk: 10m, yekaterinburg: 10m, reindex: 5m, long_query: 2h }
checks:
  order: { order: [kaliningrad, kazan, moscow, novosibirsk, yekaterinburg, reindex, notify] }
  pools: { tasks: [kaliningrad, kazan, moscow, novosibirsk, yekaterinburg, reindex, notify], fields: [state, pool] }
  quick: { limit: run-seconds, max: 2160 }
  moscow: { label: { en: When Moscow starts, ru: Когда стартует Москва }, tasks: [moscow], fields: [started] }
  reindex: { label: { en: When `reindex` starts, ru: Когда стартует `reindex` }, tasks: [reindex], fields: [started] }
scenarios:
  - id: alone
    title: { en: A quiet night, ru: Спокойная ночь }
    checks: [order, pools, quick]
    steps:
      - run: 2026-06-01
  - id: shared
    title: { en: The analysts are at work, ru: Работают аналитики }
    checks: [moscow, reindex]
    steps:
      - do: { type: trigger, dagId: analysts, wait: false }
        say: { en: The analysts' DAG takes one slot of `etl` for two hours., ru: DAG аналитиков на два часа занимает один слот `etl`. }
      - do: { type: advance, by: 5m, wait: false }
      - run: 2026-06-01
hints:
  - en: "Three arguments do it all: `pool`, `pool_slots` and `priority_weight`."
    ru: "Хватит трёх аргументов: `pool`, `pool_slots` и `priority_weight`."
  - en: A task that takes every slot of a pool has the pool to itself.
    ru: Задача, которая заняла все слоты пула, остаётся в нём одна.
  - en: "`override` takes any of a task's arguments. Give `moscow` a higher `priority_weight` than the other cities."
    ru: В `override` можно передать любой аргумент задачи. Дайте `moscow` больший `priority_weight`, чем остальным городам.
mistakes:
  own-limit:
    en: The tasks are not in `etl`. A limit on this DAG knows nothing of other DAGs; only a shared pool counts them all.
    ru: Задачи не в пуле `etl`. Ограничение одного DAG ничего не знает о других, всех вместе считает только общий пул.
  everything-pooled:
    en: "`notify` never touches the database, and in `etl` it would queue behind heavy queries for nothing. Leave it in the default pool."
    ru: "`notify` к базе не обращается, а в `etl` зря стояла бы в очереди за тяжёлыми запросами. Оставьте её в пуле по умолчанию."
  one-slot:
    en: "`reindex` started beside the analysts' query. To run alone it must ask for both slots."
    ru: "`reindex` стартовала, пока шёл запрос аналитиков. Чтобы работать в одиночку, ей нужны оба слота."
  no-priority:
    en: "Another city got the free slot. Priority is relative: Moscow's weight must be higher than the others'."
    ru: "Свободный слот достался другому городу. Приоритет относителен: вес Москвы должен быть больше, чем у остальных."
