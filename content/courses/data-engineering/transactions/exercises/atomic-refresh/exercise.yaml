id: atomic-refresh
kind: sql-load
dataset: courier
date: 2026-05-31
prepare: |
  CREATE VIEW revenue_by_day AS
  SELECT ordered_at::date AS day, city, sum(amount) AS revenue
  FROM orders WHERE status = 'delivered' GROUP BY 1, 2;
  CREATE TABLE revenue_report (day date NOT NULL, city text NOT NULL, revenue numeric NOT NULL CHECK (revenue >= 0));
  INSERT INTO revenue_report SELECT * FROM revenue_by_day WHERE day = '2026-05-30';
  CREATE TABLE report_status (day date NOT NULL);
  INSERT INTO report_status VALUES ('2026-05-30');

checks:
  report:
    label:
      en: The table `revenue_report`
      ru: Таблица `revenue_report`
    sql: SELECT day, city, revenue FROM revenue_report
  status:
    label:
      en: The table `report_status`
      ru: Таблица `report_status`
    sql: SELECT day FROM report_status

scenarios:
  - id: two-days
    title:
      en: One day after another
      ru: День за днём
    steps:
      - run: 2026-05-31
      - run: 2026-06-01
  - id: crash
    title:
      en: The connection drops
      ru: Соединение рвётся
    steps:
      - run: 2026-05-31
        crash: atomic
  - id: refused-row
    title:
      en: The report refuses a row
      ru: Отчёт не принимает строку
    steps:
      - sql: INSERT INTO orders VALUES (1, '2026-05-31 10:00+00', 'Kazan', 11, 'delivered', -900000)
        say:
          en: A mistyped order makes Kazan's revenue negative.
          ru: Из-за опечатки в заказе выручка Казани уходит в минус.
      - run: 2026-05-31
        outcome: fails

hints:
  - en: Stop after each statement in your head. What do the two tables say at that moment, and do they agree?
    ru: Мысленно остановитесь после каждой команды. Что в этот момент лежит в двух таблицах и согласуются ли они?
  - en: No order of the statements is safe. They have to become real at the same moment, all three of them.
    ru: Безопасного порядка команд нет. Они должны вступить в силу одновременно, причём все три.
  - en: Put `BEGIN;` before the `DELETE`, and `COMMIT;` after the `UPDATE`.
    ru: Поставьте `BEGIN;` перед `DELETE`, а `COMMIT;` — после `UPDATE`.

mistakes:
  delete-alone:
    en: The old rows' removal is committed by itself, so a crash straight after it leaves the report empty. The transaction must begin before the `DELETE` and outlast the other two statements.
    ru: Удаление старых строк фиксируется отдельно, и сбой сразу после него оставляет отчёт пустым. Транзакция должна начаться до `DELETE` и охватить две другие команды.
  no-commit:
    en: The transaction is never committed, so all its work is lost when the connection closes. End it with `COMMIT`.
    ru: Транзакция не зафиксирована, и с закрытием соединения вся её работа пропадёт. Завершите её командой `COMMIT`.
  status-outside:
    en: The report is safe, but after a crash it shows one day while `report_status` names another. The `UPDATE` belongs in the same transaction.
    ru: Отчёт защищён, но после сбоя в нём один день, а в `report_status` — другой. `UPDATE` должен быть в той же транзакции.
  insert-first:
    en: The report is never empty now, but a crash leaves two days in it, and the total doubles. Reordering only changes which half you are left with. Use a transaction.
    ru: Пустым отчёт больше не бывает, зато после сбоя в нём два дня, и итог удваивается. От перестановки команд меняется лишь то, какая половина уцелеет. Нужна транзакция.
