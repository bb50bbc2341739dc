id: measure-the-damage
kind: sql-query
dataset: courier
prepare: |
  DELETE FROM orders WHERE ordered_at < '2026-06-19' OR ordered_at >= '2026-06-29';

  INSERT INTO fact_orders
  SELECT order_id, day, city, CASE WHEN day = '2026-06-26' AND city = 'Kazan' THEN amount * 100 ELSE amount END
  FROM (SELECT *, ordered_at::date AS day FROM orders) AS o,
       generate_series(1, CASE WHEN day IN ('2026-06-23', '2026-06-28') THEN 2 ELSE 1 END)
  WHERE day <> '2026-06-24' AND NOT (day = '2026-06-27' AND ordered_at >= '2026-06-27 14:00+00');
unchanged: [orders, fact_orders]
scenarios:
  - id: this-week
    title: { en: The week as it is, ru: Неделя как она есть }
  - id: other-damage
    title: { en: Other kinds of damage, ru: Другие повреждения }
    steps:
      - sql: |
          DELETE FROM orders WHERE ordered_at::date = '2026-06-22';
          INSERT INTO fact_orders VALUES (1, '2026-06-25', 'Kazan', 0), (2, '2026-06-21', 'Kazan', 5), (3, '2026-06-29', 'Kazan', 5);
        say:
          en: 22 June is in `fact_orders` but not in the source. 25 June has one extra row, for 0 roubles. The days on either side of the week are wrong too.
          ru: 22 июня есть в `fact_orders`, но не в источнике. За 25 июня одна лишняя строка на 0 рублей. Дни по обе стороны от недели тоже испорчены.
hints:
  - en: Total each table by day first, and join the totals. Joining order to order would multiply the duplicates.
    ru: Сначала сверните каждую таблицу по дням и соединяйте уже итоги. Соединение по заказам размножит дубли.
  - en: A day may be missing from either side, and `FULL JOIN` keeps it in both cases.
    ru: Дня может не оказаться с любой стороны. `FULL JOIN` сохранит его в обоих случаях.
  - en: Wrap each figure in `coalesce(…, 0)` before subtracting, and keep the days where either difference is not 0.
    ru: Перед вычитанием оберните каждое число в `coalesce(…, 0)` и оставьте дни, где хотя бы одна разность не равна нулю.
mistakes:
  missing-day:
    en: 24 June has no rows in `fact_orders`, so it fell out of the join or the comparison. The worst damage may be a day that is not there.
    ru: За 24 июня в `fact_orders` нет строк, и день выпал из соединения или из сравнения. А ведь день, которого нет, пострадал сильнее всех.
  counts-only:
    en: 26 June has the right number of rows and the wrong amounts. Either difference is enough to list a day.
    ru: За 26 июня число строк верное, а сумма — нет. Чтобы день попал в список, достаточно любого из двух расхождений.
  one-way:
    en: A day that we hold and the source does not was missed. Compare in both directions.
    ru: Пропущен день, который есть у нас, но не в источнике. Сравнивать нужно в обе стороны.
