id: asset-which-day
kind: dag-prediction
dataset: courier
date: 2026-06-15
prepare: CREATE TABLE daily_revenue (day date PRIMARY KEY, orders int, revenue numeric);
setup:
  start: 2026-06-16T01:00:00Z
steps:
  - do: { type: schedule, dagId: report, on: true }
  - do: { type: trigger, dagId: nightly, logicalDate: 2026-06-15 }
questions:
  run:
    ask: { en: "How does the run of `report` end?", ru: "Чем закончится запуск `report`?" }
    runs: state
  day:
    ask: { en: "Which day does `daily_revenue` hold afterwards?", ru: "Какой день окажется в `daily_revenue`?" }
    sql: SELECT coalesce(max(day)::text, '—') FROM daily_revenue
    options: ["2026-06-15", "2026-06-16", "—"]
explanation:
  en: A run that an asset started has no logical date, so `ds` is `None`. The SQL compares with `NULL`, matches no rows and raises no error. The run is green and the report is empty.
  ru: У запуска по ассету нет логической даты, поэтому `ds` равен `None`. SQL сравнивает дату с `NULL`, не находит ни одной строки и не выдаёт ошибки. Запуск зелёный, отчёт пустой.
mistakes:
  inherited:
    answers: { day: "2026-06-15" }
    explanation:
      en: The consumer does not inherit the producer's logical date. The event says only that the asset has changed.
      ru: Потребитель не наследует логическую дату производителя. Событие сообщает только, что ассет изменился.
  today:
    answers: { day: "2026-06-16" }
    explanation:
      en: The run starts on 16 June, but that does not become its logical date. It has none.
      ru: Запуск начинается 16 июня, но логической датой это число не становится. Её просто нет.
