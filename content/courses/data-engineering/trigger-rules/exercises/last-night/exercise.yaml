id: trigger-rules-last-night
kind: dag-prediction
dataset: courier
fileName: nightly.py
prepare: |
  CREATE TABLE stg_orders (LIKE fact_orders);
  CREATE TABLE stg_payments (LIKE payments);
  CREATE TABLE daily_revenue (day date PRIMARY KEY, revenue numeric, paid numeric);
setup:
  start: 2026-06-18T03:00:00Z
  faults: [{ task: load, do: fail }]
steps:
  - run: 2026-06-17
questions:
  states:
    ask: { en: "In which state does each task end?", ru: "В каком состоянии окажется каждая задача?" }
    states: [publish, cleanup]
explanation:
  en: "`publish` needs a success, so it becomes `upstream_failed` without starting. For `all_done` that counts as finished, so `cleanup` runs and succeeds. The last task is green, and so is the run."
  ru: "Задаче `publish` нужен успех, поэтому она, не стартуя, получает `upstream_failed`. Для `all_done` это тоже завершение, и `cleanup` успешно выполняется. Последняя задача зелёная, а с ней и запуск."
mistakes:
  skipped:
    answers: { states.publish: skipped }
    explanation:
      en: "`skipped` means that a task was not needed. One that is stopped by a failure before it is `upstream_failed`."
      ru: "`skipped` означает, что задача не понадобилась. Если её остановил чужой сбой, это `upstream_failed`."
  failed:
    answers: { states.publish: failed }
    explanation:
      en: "`failed` is for a task that tried. `publish` never started, so it is `upstream_failed`."
      ru: "`failed` получает задача, которая пыталась выполниться. `publish` не стартовала, поэтому у неё `upstream_failed`."
  spreads:
    answers: { states.cleanup: upstream_failed }
    explanation:
      en: That would be so under the default rule. `all_done` asks only that `publish` has reached a final state, and `upstream_failed` is one.
      ru: Так было бы при правиле по умолчанию. Для `all_done` достаточно, чтобы `publish` пришла в окончательное состояние, а `upstream_failed` — как раз такое.
