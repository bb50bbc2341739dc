id: check-after-the-load
kind: dag-prediction
dataset: courier
date: 2026-06-17
prepare: UPDATE orders SET amount = amount * 100 WHERE ordered_at::date = '2026-06-17';
setup:
  start: 2026-06-18T01:00:00Z
steps:
  - run: 2026-06-17
questions:
  run:
    ask: { en: How does the run end?, ru: Чем закончится запуск? }
    runs: state
  revenue:
    ask: { en: "What revenue does Vera see in `fact_orders`?", ru: "Какую выручку Вера увидит в `fact_orders`?" }
    sql: SELECT coalesce(sum(amount), 0)::bigint FROM fact_orders
    options: [0, 69511, 6951080]
explanation:
  en: The check fails and the run is red, but `load` has already committed. Anyone who reads the table sees the kopecks until someone reloads the day.
  ru: Проверка падает, запуск красный, но `load` уже всё зафиксировала. Пока день не перезагрузят, каждый читатель таблицы будет видеть копейки.
mistakes:
  rolled-back:
    answers: { revenue: 0 }
    explanation:
      en: A run is not a transaction. A failed task does not undo the tasks before it.
      ru: Запуск — не транзакция. Упавшая задача не отменяет работу предыдущих.
  only-a-query:
    answers: { run: success }
    explanation:
      en: The query runs without an error, but it returns false, and `SQLCheckOperator` turns that into a failure.
      ru: Сам запрос выполняется без ошибки, но возвращает ложь, а `SQLCheckOperator` превращает её в сбой задачи.
