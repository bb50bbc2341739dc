id: pay-once
kind: dag
fileName: payouts.py
prepare: |
  CREATE TABLE payouts (pay_date date, courier_id int, amount int, PRIMARY KEY (pay_date, courier_id));
  INSERT INTO payouts SELECT '2026-06-01', id, 2000 + id * 100 FROM generate_series(1, 5) AS id;
  CREATE TABLE kassa_transfers (courier_id int, amount int, key text UNIQUE);
given: |
  INSERT INTO payouts VALUES ('2026-06-02', 1, 2100), ('2026-06-02', 4, 1750), ('2026-06-02', 6, 1750);
setup:
  start: 2026-06-03T01:00:00Z
  variables: { kassa_trouble: lost-reply }
checks:
  transfers:
    label: { en: Kassa's transfers, ru: Переводы «Кассы» }
    sql: SELECT courier_id, amount FROM kassa_transfers
  state: { tasks: [pay] }
  one-try: { limit: tries, max: 1, of: [pay] }
scenarios:
  - id: lost-reply
    title: { en: A reply is lost, ru: Ответ теряется }
    say: { en: "Kassa makes the third transfer, but its reply is lost.", ru: "«Касса» проводит третий перевод, но её ответ теряется." }
    checks: [transfers, state]
    steps:
      - run: 2026-06-01
  - id: next-day
    title: { en: The next day, ru: Следующий день }
    setup:
      variables: { kassa_trouble: none }
    checks: [transfers, state]
    steps:
      - run: 2026-06-01
      - run: 2026-06-02
  - id: new-run
    title: { en: A new run for a paid day, ru: Новый запуск за оплаченный день }
    setup:
      variables: { kassa_trouble: none }
    checks: [transfers, state]
    steps:
      - run: 2026-06-01
      - sql: UPDATE payouts SET amount = amount + 50 WHERE courier_id = 2
        say: { en: One courier's amount is recalculated., ru: Одному курьеру пересчитывают сумму. }
      - do: { type: trigger, logicalDate: 2026-06-01, runId: by-hand, ifExists: replace }
        say: { en: The run is deleted and a new one is made for the same day., ru: Запуск удаляют и создают новый за тот же день. }
  - id: refused
    title: { en: Kassa refuses, ru: «Касса» отказывает }
    say: { en: Strizh's account is blocked., ru: Счёт «Стрижа» заблокирован. }
    setup:
      variables: { kassa_trouble: blocked }
    steps:
      - run: 2026-06-01
hints:
  - en: What makes two calls the same payment? The key must hold all of that, and nothing else.
    ru: По каким признакам два вызова — это одна и та же выплата? В ключе должны быть все эти признаки и ничего больше.
  - en: A payment is one courier's pay for one day, so build the key from `ds` and `courier_id`.
    ru: Выплата — это деньги одного курьера за один день. Соберите ключ из `ds` и `courier_id`.
  - en: Catch `kassa.Refused`, and only that, and raise `AirflowFailException` from `airflow.exceptions`. Let every other error through to be retried.
    ru: Перехватите `kassa.Refused`, и только его, и бросьте `AirflowFailException` из `airflow.exceptions`. Остальные ошибки пусть приводят к повтору.
mistakes:
  new-key-each-try:
    en: "Kassa could not tell that the second try was repeating the first. Send a key, and make it the same on every try: nothing random, no clock, no try number."
    ru: "«Касса» не поняла, что вторая попытка повторяет первую. Ключ нужен, и во всех попытках одинаковый: без случайных чисел, часов и номера попытки."
  no-day:
    en: Kassa took the second day's pay for a repeat of the first, and dropped it. The key must name the day too.
    ru: Выплату за второй день «Касса» приняла за повтор первой и не провела. В ключе должен быть ещё и день.
  no-courier:
    en: Only the first courier was paid, because all the transfers shared one key. Each needs its own.
    ru: "Деньги получил только первый курьер: у всех переводов оказался один ключ. Каждому нужен свой."
  run-id:
    en: The key survives a retry, but not a new run for the same day. Name the payment by its day, not by the run that makes it.
    ru: Ключ переживает повторную попытку, но не новый запуск за тот же день. Выплату определяет день, а не запуск, который её проводит.
  amount-in-key:
    en: A changed amount made a new key, and that courier was paid in full again. The amount is a detail of the payment, not its name.
    ru: Сумма изменилась, с ней изменился ключ, и курьеру заплатили целиком ещё раз. Сумма — свойство выплаты, а не её имя.
  gives-up:
    en: The task gave up at the lost reply, and two couriers got nothing. A timeout deserves a retry, which the key makes safe. Only a refusal is final.
    ru: Задача сдалась на потерянном ответе, и двое курьеров остались без денег. После таймаута нужен повтор, с ключом он безопасен. Окончателен только отказ.
  retries-a-refusal:
    en: The refusal was retried, though a blocked account stays blocked. Turn it into `AirflowFailException`.
    ru: После отказа задача пошла на повтор, хотя счёт от этого не разблокируется. Превратите отказ в `AirflowFailException`.
