id: wait-for-kassa
kind: dag
fileName: settlements.py
setup:
  world:
    - { key: "s3://strizh-landing/kassa/2026-05-31.csv", content: "100410,180.00\n" }
    - { id: kassa-file, key: "s3://strizh-landing/kassa/2026-06-01.csv", content: "100701,215.40\n100702,98.00\n", after: 10s }
checks:
  states: { tasks: [wait, load] }
  loaded: { xcoms: [load], key: return_value }
  slot: { limit: slot-seconds, max: 600, of: [wait] }
  soon: { limit: run-seconds, max: 630 }
  soon-when-late: { limit: run-seconds, max: 15030 }
  gives-up: { limit: run-seconds, min: 17990, max: 19200 }
scenarios:
  - id: nearly-on-time
    title: { en: Almost on time, ru: Почти вовремя }
    say: { en: "Yesterday's file is in the bucket, and today's comes after ten seconds.", ru: "Вчерашний файл лежит в бакете, сегодняшний приходит через десять секунд." }
    checks: [states, loaded, soon]
    steps:
      - run: 2026-06-01
  - id: late
    title: { en: Four hours late, ru: Опоздание на четыре часа }
    say: { en: The file comes after just over four hours., ru: Файл приходит через четыре часа с небольшим. }
    setup:
      arrivals: { kassa-file: { late: 4h } }
    checks: [states, slot, soon-when-late]
    steps:
      - run: 2026-06-01
  - id: never
    title: { en: No file, ru: Файла нет }
    say: { en: The file for 2 June never comes., ru: Файл за 2 июня так и не приходит. }
    setup:
      start: 2026-06-02
    checks: [states, gives-up, slot]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-02, wait: false }
      - do: { type: advance, by: 5h 21m, wait: false }
hints:
  - en: "The key first: yesterday's file matches `*.csv`. `bucket_key` is a template."
    ru: "Начните с ключа: под `*.csv` подходит и вчерашний файл. В `bucket_key` работают шаблоны."
  - en: Hours of waiting must not be spent in a slot. Two of the three modes let it go.
    ru: Часами ждать в слоте нельзя. Два режима из трёх его освобождают.
  - en: Set `mode='reschedule'` or `deferrable=True`, a `poke_interval` of a few minutes, and a `timeout` of five hours.
    ru: Задайте `mode='reschedule'` или `deferrable=True`, `poke_interval` в несколько минут и `timeout` в пять часов.
mistakes:
  any-file:
    en: The sensor was satisfied before today's file came, and `load` failed. Wait for the run's own file, named with `{{ ds }}`.
    ru: Сенсор сработал раньше, чем пришёл сегодняшний файл, и `load` упала. Ждите файл именно этого запуска, с `{{ ds }}` в имени.
  holds-a-slot:
    en: The sensor spent too long in a worker slot, as it does in the default mode, `poke`. Reschedule it or defer it, with a minute or more between pokes.
    ru: "Сенсор слишком долго занимал слот воркера: так ведёт себя режим по умолчанию, `poke`. Выберите `reschedule` или отложенный режим и проверяйте не чаще раза в минуту."
  default-timeout:
    en: The sensor was still waiting after its five hours. Unless `timeout` says otherwise, it waits for seven days.
    ru: Пять часов прошли, а сенсор всё ждёт. Если не задать `timeout`, он прождёт семь суток.
  short-timeout:
    en: The sensor gave up before the file came. `timeout` must cover the whole wait, because a timeout is not retried.
    ru: "Сенсор сдался раньше, чем пришёл файл. `timeout` должен покрывать всё ожидание: после него повторов не бывает."
  soft:
    en: The missing file ended in a skip and a green run, so nobody would be told. `soft_fail` is for input that may rightly be absent.
    ru: "Файла нет, а задачи пропущены и запуск зелёный: никто ничего не узнает. `soft_fail` годится для данных, которых и правда может не быть."
