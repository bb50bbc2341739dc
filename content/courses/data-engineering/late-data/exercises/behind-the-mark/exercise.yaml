id: behind-the-mark
kind: sql-prediction
prepare: |
  CREATE TABLE deliveries (order_id bigint PRIMARY KEY, delivered_at timestamptz, received_at timestamptz);
  INSERT INTO deliveries VALUES
    (1, '2026-06-08 10:00+00', '2026-06-08 10:00+00'),
    (2, '2026-06-08 18:00+00', '2026-06-08 18:00+00');
  CREATE TABLE fact_deliveries (LIKE deliveries);
  CREATE TABLE load_state AS SELECT timestamptz '2026-06-08 00:00+00' AS loaded_until;
steps:
  - run: 2026-06-08
  - sql: |
      INSERT INTO deliveries VALUES
        (3, '2026-06-08 15:00+00', '2026-06-09 09:00+00'),
        (4, '2026-06-08 21:00+00', '2026-06-09 09:30+00'),
        (5, '2026-06-09 12:00+00', '2026-06-09 12:00+00')
    say:
      en: Orders 3, 4 and 5 reach the source.
      ru: В источник поступают заказы 3, 4 и 5.
  - run: 2026-06-09
  - run: 2026-06-10
questions:
  rows:
    ask:
      en: How many rows does `fact_deliveries` hold after the third run?
      ru: Сколько строк будет в `fact_deliveries` после третьего запуска?
    result: row-count
    options: [3, 4, 5]
explanation:
  en: The first run leaves the mark at Monday 18:00. Order 4 is late, but lucky, since it happened after that. Order 3 happened at 15:00, so it arrives already behind the mark, and no run will ever take it.
  ru: После первого запуска знак стоит на 18:00 понедельника. Заказ 4 опоздал, но ему повезло — он доставлен позже. А заказ 3 доставлен в 15:00, поэтому сразу оказывается позади знака, и его не возьмёт уже ни один запуск.
mistakes:
  catches-up:
    answers: { rows: 5 }
    explanation:
      en: The mark only moves forward, and the query never looks behind it. Compare order 3's delivery time with the mark after the first run.
      ru: Знак движется только вперёд, а назад запрос не смотрит. Сравните время доставки заказа 3 с положением знака после первого запуска.
  all-late-lost:
    answers: { rows: 3 }
    explanation:
      en: The mark is not midnight but the latest delivery loaded, Monday 18:00. One of the two late orders is beyond it.
      ru: Знак стоит не на полуночи, а на последней загруженной доставке, то есть на 18:00 понедельника. Один из двух опоздавших заказов доставлен позже.
