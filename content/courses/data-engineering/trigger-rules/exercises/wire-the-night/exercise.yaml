id: trigger-rules-wire-the-night
kind: dag
fileName: nightly.py
checks:
  order: { order: [start, stage_orders, stage_payments, check_orders, check_payments, load] }
scenarios:
  - id: shape
    title: { en: Who waits for whom, ru: Кто кого ждёт }
hints:
  - en: Sketch it first. There is a fan-out after `start`, two lanes of two tasks, and a fan-in at `load`.
    ru: Сначала нарисуйте. После `start` идёт разветвление, затем две полосы по две задачи и слияние в `load`.
  - en: You can write each lane as a line of its own, from `start` to `load`, with `>>`.
    ru: Каждую полосу можно записать отдельной строкой через `>>`, от `start` до `load`.
  - en: Or give `chain` two lists, one of the staging tasks and one of the checks, in the same order.
    ru: Или передайте в `chain` два списка, со стейджингом и с проверками, в одном и том же порядке.
mistakes:
  single-file:
    en: Payments still wait for orders. Tasks run side by side only when no path of arrows leads from one to the other.
    ru: Платежи всё ещё ждут заказов. Задачи идут параллельно, только если от одной к другой нельзя пройти по стрелкам.
  lists-are-stages:
    en: "`check_orders` starts beside `stage_orders`, not after it. A list holds tasks that run side by side, so it cannot stand for a lane."
    ru: "`check_orders` стартует вместе со `stage_orders`, а не после неё. В список кладут задачи, которые идут параллельно, так что полосу им не описать."
  every-to-every:
    en: Each check waits for both staging tasks, so slow payments hold up the check of orders. Join the two lists in pairs, as `chain` does.
    ru: Каждая проверка ждёт обе задачи стейджинга, и медленные платежи задерживают проверку заказов. Соедините списки попарно, как это делает `chain`.
