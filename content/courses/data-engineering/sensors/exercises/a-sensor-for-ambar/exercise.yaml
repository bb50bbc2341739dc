id: a-sensor-for-ambar
kind: dag
fileName: routes.py
setup:
  connections:
    ambar: { type: http, host: "https://ambar.strizh.example" }
  world:
    - { http: /routes/2026-06-01, body: { state: writing, rows: 120 }, after: 18m }
    - { http: /routes/2026-06-01, body: { state: ready, rows: 333 }, after: 48m }
    - { http: /routes/2026-05-31, body: { state: ready, rows: 0 } }
    - { http: /routes/2026-05-30, body: { state: writing, rows: 15 } }
    - { http: /routes/2026-05-30, body: { state: broken, rows: 40 }, after: 8m }
checks:
  state: { tasks: [wait], fields: [state, tries] }
  rows: { xcoms: [wait], key: return_value }
  at-once: { limit: run-seconds, max: 900 }
scenarios:
  - id: ready
    title: { en: An ordinary night, ru: Обычная ночь }
    say: { en: "The partition is absent, then `writing`, then `ready`.", ru: "Партиции сначала нет, потом она в состоянии `writing`, потом `ready`." }
    checks: [state, rows]
    steps:
      - run: 2026-06-01
  - id: empty
    title: { en: An empty day, ru: Пустой день }
    say: { en: The partition for 31 May is `ready` and has no rows., ru: "Партиция за 31 мая готова, строк в ней нет." }
    checks: [state, rows]
    steps:
      - run: 2026-05-31
  - id: broken
    title: { en: A broken partition, ru: Испорченная партиция }
    say: { en: After eight minutes the partition for 30 May becomes `broken`., ru: Через восемь минут партиция за 30 мая переходит в `broken`. }
    checks: [state, at-once]
    steps:
      - run: 2026-05-30
hints:
  - en: "There are four cases: no partition, `writing`, `ready` and `broken`. Two of them mean “not yet”."
    ru: "Случаев четыре: партиции нет, `writing`, `ready` и `broken`. Два из них означают «пока рано»."
  - en: Airflow reads what `poke` returns only as true or false. To leave a value too, return `PokeReturnValue(is_done=True, xcom_value=…)`, from `airflow.sdk`.
    ru: Результат `poke` Airflow читает только как «да» или «нет». Чтобы оставить ещё и значение, верните `PokeReturnValue(is_done=True, xcom_value=…)` из `airflow.sdk`.
  - en: For `broken`, raise `AirflowFailException` from `airflow.exceptions`. Any other exception would be retried.
    ru: На `broken` бросайте `AirflowFailException` из `airflow.exceptions`. После любого другого исключения будет повтор.
mistakes:
  half-written:
    en: The sensor succeeded while the partition was still being written. Existing is not the same as being `ready`.
    ru: Сенсор сработал, когда партицию ещё писали. «Существует» и «готова» — не одно и то же.
  returns-the-count:
    en: "The sensor succeeded and left no XCom. A plain result of `poke` is only tested for truth: wrap the count in `PokeReturnValue`."
    ru: Сенсор сработал, но XCom не оставил. Обычный результат `poke` только проверяется на истинность. Оберните число в `PokeReturnValue`.
  empty-is-not-ready:
    en: The sensor timed out on a partition that was `ready` with no rows. Decide by the state, not by the count.
    ru: Сенсор не дождался партиции, которая была готова, только пуста. Решайте по состоянию, а не по числу строк.
  ordinary-error:
    en: The sensor used up its retries on a partition that will not mend. `AirflowFailException` ends it at once.
    ru: Сенсор истратил повторы на партицию, которая сама не починится. `AirflowFailException` завершит его сразу.
  waits-for-broken:
    en: The sensor treated `broken` as “not yet”, and sat out its whole timeout. When the answer is “never”, fail now.
    ru: Сенсор принял `broken` за «пока рано» и просидел весь таймаут. Если ответ — «никогда», падайте сразу.
