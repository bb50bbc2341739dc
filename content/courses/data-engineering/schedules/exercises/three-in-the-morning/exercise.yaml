id: schedules-three-in-the-morning
kind: dag
dataset: courier
fileName: nightly.py
date: 2026-06-08
setup:
  start: 2026-06-09T09:00:00Z
given: |
  DELETE FROM orders WHERE order_id % 40 <> 0;
  INSERT INTO orders VALUES
    (1, '2026-06-09 00:00+00', 'Kazan', 11, 'delivered', 111),
    (2, '2026-06-08 23:59:59.9+00', 'Kazan', NULL, 'cancelled', 222);
checks:
  table:
    label: { en: "`fact_orders`", ru: "`fact_orders`" }
    sql: SELECT order_id, order_date, city, amount FROM fact_orders
  failures: { limit: failed-runs, max: 0 }
unchanged: [orders]
scenarios:
  - id: switched-on
    title: { en: Switched on, ru: Расписание включено }
    say: { en: "It is 09:00 on 9 June, so 8 June is due.", ru: "Сейчас 9 июня, 09:00. Пора загрузить 8 июня." }
    steps:
      - do: { type: schedule, on: true }
  - id: next-night
    title: { en: The next night, ru: Следующая ночь }
    steps:
      - do: { type: schedule, on: true }
      - do: { type: advance, to: 2026-06-10T02:59:00Z }
      - check: [table]
      - do: { type: advance, to: 2026-06-10T03:01:00Z }
      - check: [table]
      - sql: UPDATE orders SET amount = 1 WHERE order_id = 1
        say: { en: "An order is corrected, and no run is due until tomorrow.", ru: "Один заказ исправляют, но до завтра запусков быть не должно." }
      - do: { type: advance, to: 2026-06-11T03:01:00Z }
  - id: cleared-later
    title: { en: Cleared three days later, ru: Очистка через три дня }
    steps:
      - do: { type: schedule, on: true }
      - do: { type: schedule, on: false }
      - do: { type: advance, by: 3d }
      - sql: UPDATE orders SET amount = 1 WHERE order_id = 2
        say: { en: An order of 8 June is corrected., ru: Один заказ за 8 июня исправляют. }
      - do: { type: clear }
hints:
  - en: The cron expression for 03:00 is `0 3 * * *`. Once you have changed it, work out where the data interval starts and ends.
    ru: Cron-выражение для 03:00 — `0 3 * * *`. Поменяйте его и прикиньте, где теперь начинается и кончается интервал данных.
  - en: The interval now goes from 03:00 to 03:00, but `ds` is still the date on which it starts. That is the day that you want.
    ru: Интервал теперь длится с 03:00 до 03:00, но `ds` — по-прежнему дата его начала. Этот день вам и нужен.
  - en: "Take orders from `'{{ ds }}'` up to, but not including, `'{{ macros.ds_add(ds, 1) }}'`."
    ru: "Берите заказы от `'{{ ds }}'` включительно до `'{{ macros.ds_add(ds, 1) }}'`, не включая."
mistakes:
  too-early:
    en: The day was loaded before 03:00. The cron expression sets the hour, and its first two fields are the minute and then the hour.
    ru: День загрузился раньше 03:00. Время задаёт cron-выражение, причём сначала в нём идёт минута, а потом час.
  shifted-day:
    en: The run loaded from 03:00 to 03:00, because the data interval moved with the schedule. Build the calendar day from `ds`.
    ru: Загрузились сутки с 03:00 до 03:00, потому что интервал данных сдвинулся вместе с расписанием. Стройте календарный день от `ds`.
  today:
    en: The run loaded the day on which it fired, which is not over yet. With a plain cron string, that is what `ds` means. Subtract a day, or use `CronDataIntervalTimetable`.
    ru: Запуск загрузил день, в который сработал, а тот ещё не закончился. При обычной cron-строке `ds` означает именно его. Вычтите день или возьмите `CronDataIntervalTimetable`.
  reads-the-clock:
    en: It works on the night, but the cleared run loaded a different day. Count from the run's date, not from the clock.
    ru: В саму ночь всё работает, но после очистки запуск загрузил другой день. Отсчитывайте от даты запуска, а не от часов.
