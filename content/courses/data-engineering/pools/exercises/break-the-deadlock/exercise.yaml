id: break-the-deadlock
kind: dag
dataset: courier
fileName: city_reports.py
load: [settlements.py]
prepare: CREATE TABLE settlements (day date, city text);
setup:
  start: 2026-06-02
  pools: { warehouse: 5 }
  durations: { download: 10m, import_file: 3m }
checks:
  sensors: { tasks: [wait_kaliningrad, wait_kazan, wait_moscow, wait_novosibirsk, wait_yekaterinburg], fields: [state, pool] }
  reports: { tasks: [report_kaliningrad, report_kazan, report_moscow, report_novosibirsk, report_yekaterinburg] }
  prompt: { limit: run-seconds, min: 780, max: 1410 }
  prompt-when-late: { limit: run-seconds, max: 4230 }
  gives-up: { limit: run-seconds, min: 7200, max: 8100 }
scenarios:
  - id: one-morning
    title: { en: An ordinary morning, ru: Обычное утро }
    checks: [sensors, reports, prompt]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, wait: false }
      - do: { type: trigger, dagId: settlements, logicalDate: 2026-06-01 }
        say: { en: "`settlements` starts too, for 1 June.", ru: Стартует и `settlements` за 1 июня. }
  - id: two-days
    title: { en: Two days at once, ru: Два дня одновременно }
    checks: [sensors, reports, prompt]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, wait: false }
      - do: { type: trigger, logicalDate: 2026-06-02, wait: false }
      - do: { type: trigger, dagId: settlements, logicalDate: 2026-06-01, wait: false }
        say: { en: "`settlements` starts too, for 1 June.", ru: Стартует и `settlements` за 1 июня. }
      - do: { type: trigger, dagId: settlements, logicalDate: 2026-06-02 }
        say: { en: And for 2 June., ru: И за 2 июня. }
  - id: slow-download
    title: { en: A slow download, ru: Долгое скачивание }
    say: { en: The rows arrive after just over an hour., ru: Строки появляются через час с небольшим. }
    setup:
      durations: { download: 57m 10s }
    checks: [reports, prompt-when-late]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, wait: false }
      - do: { type: trigger, dagId: settlements, logicalDate: 2026-06-01 }
        say: { en: "`settlements` starts too, for 1 June.", ru: Стартует и `settlements` за 1 июня. }
  - id: one-slot
    title: { en: A pool of one, ru: Пул из одного слота }
    checks: [sensors, reports]
    steps:
      - do: { type: pool, name: warehouse, slots: 1 }
      - do: { type: trigger, logicalDate: 2026-06-01, wait: false }
      - do: { type: trigger, dagId: settlements, logicalDate: 2026-06-01 }
        say: { en: "`settlements` starts too, for 1 June.", ru: Стартует и `settlements` за 1 июня. }
  - id: no-import
    title: { en: No import, ru: Импорта нет }
    say: { en: Nobody starts `settlements` today., ru: Сегодня `settlements` никто не запускает. }
    checks: [sensors, reports, gives-up]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, wait: false }
      - do: { type: advance, by: 2h 16m, wait: false }
hints:
  - en: The import needs a slot while the sensors are waiting. Who has the slots between pokes?
    ru: Импорту нужен слот как раз тогда, когда сенсоры ждут. У кого слоты между проверками?
  - en: Leaving a slot spare works only until a second run starts or the pool shrinks. The sensors must give their slots back.
    ru: Запасной слот спасает, пока не начался второй запуск и не уменьшили пул. Сенсоры должны слоты возвращать.
  - en: Set `mode='reschedule'`, and shorten `poke_interval` to five minutes or so.
    ru: Задайте `mode='reschedule'` и сократите `poke_interval` минут до пяти.
mistakes:
  still-poking:
    en: The sensors kept every slot until they timed out, so the import could not start. They must let go between pokes.
    ru: Сенсоры держали все слоты до самого таймаута, и импорт не мог начаться. Между проверками слоты нужно отпускать.
  leaves-the-pool:
    en: The deadlock is gone, but the sensors now query the warehouse outside the pool that protects it. Keep them in `warehouse`, and change how they wait.
    ru: Блокировки нет, но теперь сенсоры ходят в хранилище мимо пула, который его защищает. Оставьте их в `warehouse` и измените способ ожидания.
  one-slot-spare:
    en: One run leaves a slot free, but two runs together fill the pool. `max_active_tasks` counts each run separately.
    ru: Один запуск оставляет слот свободным, а два вместе заполняют пул. `max_active_tasks` считается для каждого запуска отдельно.
  slow-to-notice:
    en: The rows arrived, and the sensors slept on until their next poke. Shorten `poke_interval`.
    ru: Строки уже на месте, а сенсоры спят до следующей проверки. Сократите `poke_interval`.
