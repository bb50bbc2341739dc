id: first-dag-top-to-bottom
kind: dag-prediction
dataset: courier
setup:
  durations: { load: 10m }
steps:
  - run: 2026-06-01
questions:
  count:
    ask: { en: "What does `count_orders` return?", ru: "Что вернёт `count_orders`?" }
    xcom: count_orders
    options: [0, 333]
  run:
    ask: { en: "How does the run end?", ru: "Чем закончится запуск?" }
    runs: state
explanation:
  en: Nothing joins the two tasks, so they start together. The count finds an empty table, which is no error, and the run is green.
  ru: Задачи ничем не связаны и стартуют одновременно. Подсчёт застаёт пустую таблицу, ошибкой это не считается, и запуск зелёный.
mistakes:
  in-order:
    answers: { count: 333 }
    explanation:
      en: In a script, `load()` would finish first. Here each call only adds a task to the graph, and nothing tells the second to wait.
      ru: В обычном скрипте сначала отработала бы `load()`. Здесь же вызов лишь добавляет задачу в граф, и ждать второй задаче никто не велел.
  notices:
    answers: { run: failed }
    explanation:
      en: Airflow does not know what the right count is. Neither task raises an exception, so both succeed.
      ru: Airflow не знает, какое число правильное. Исключений не было, значит, обе задачи успешны.
