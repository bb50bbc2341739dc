id: branching-sundays-and-month-ends
kind: dag
fileName: nightly.py
date: 2026-05-31
setup:
  start: 2026-07-02T03:00:00Z
  durations: { close_month: 10m, pay_couriers: 2m }
checks:
  states: { tasks: [load, close_month, pay_couriers, publish] }
  order: { order: [load, close_month, pay_couriers, publish] }
  outcome: { tasks: [publish] }
scenarios:
  - id: monday
    title: { en: An ordinary Monday, ru: Обычный понедельник }
    checks: [states, order]
    steps: [{ run: 2026-06-22 }]
  - id: sunday
    title: { en: A Sunday, ru: Воскресенье }
    checks: [states]
    steps: [{ run: 2026-06-21 }]
  - id: month-ends
    title: { en: Months of different lengths, ru: Месяцы разной длины }
    checks: [states]
    steps: [{ run: 2026-02-28 }, { run: 2026-05-30 }, { run: 2026-06-30 }]
  - id: both
    title: { en: A Sunday that ends the month, ru: Воскресенье в конце месяца }
    checks: [states]
    steps: [{ run: 2026-05-31 }]
  - id: closing-fails
    title: { en: Closing the month fails, ru: Месяц не закрылся }
    checks: [states]
    setup: { faults: [{ task: close_month, do: fail }] }
    steps: [{ run: 2026-06-30 }]
  - id: one-of-two-fails
    title: { en: One of two paths fails, ru: Падает одна ветка из двух }
    checks: [states]
    setup: { faults: [{ task: close_month, do: fail }] }
    steps: [{ run: 2026-05-31 }]
  - id: load-fails
    title: { en: The load fails, ru: Падает загрузка }
    checks: [outcome]
    setup: { faults: [{ task: load, do: fail }] }
    steps: [{ run: 2026-06-22 }]
hints:
  - en: Two things need changing, the branch's function and the join's rule. On a Sunday, `logical_date.isoweekday()` is 7.
    ru: Поменять нужно две вещи — функцию ветвления и правило слияния. В воскресенье `logical_date.isoweekday()` равно 7.
  - en: A branch can return a list. Start with an empty one, and test the two conditions separately.
    ru: Ветвление может вернуть список. Начните с пустого и проверьте два условия независимо.
  - en: 'End with `return chosen or "ordinary_day"`, and give `publish` the rule `none_failed_min_one_success`.'
    ru: 'Закончите функцию строкой `return chosen or "ordinary_day"`, а `publish` дайте правило `none_failed_min_one_success`.'
mistakes:
  skipped-join:
    en: "`publish` was skipped. Either its rule still wants every path to succeed, or the branch chose nothing, and left it no path that could."
    ru: "`publish` пропущена. Либо её правило всё ещё требует успеха всех веток, либо ветвление не выбрало ни одной и успеху неоткуда взяться."
  no-sunday:
    en: The couriers were not paid on Sunday. Check how you number the days, since Sunday is 7 for `isoweekday()` and 6 for `weekday()`.
    ru: В воскресенье курьерам не заплатили. Проверьте нумерацию дней — у `isoweekday()` воскресенье седьмое, а у `weekday()` шестое.
  only-one:
    en: The day was both a Sunday and a month's end, but only one path ran. Test both conditions, and return a list.
    ru: День был и воскресеньем, и концом месяца, а выполнилась только одна ветка. Проверяйте оба условия и возвращайте список.
  carries-on:
    en: The month was not closed, and the report went out anyway. The join has to put up with skips, but not with failures.
    ru: Месяц не закрылся, а отчёт всё равно вышел. Слияние должно терпеть пропуски, но не сбои.
  first-is-enough:
    en: One path succeeded, and `publish` went ahead although the other failed. `one_success` suits a join only when a single path can be chosen.
    ru: Одна ветка прошла, и `publish` выполнилась, хотя вторая упала. `one_success` годится слиянию, только когда ветка всегда одна.
  short-month:
    en: February was never closed. The last day has no fixed number, so ask whether tomorrow is the first.
    ru: Февраль так и не закрылся. У последнего дня нет постоянного номера, поэтому проверяйте, не первое ли завтра.
