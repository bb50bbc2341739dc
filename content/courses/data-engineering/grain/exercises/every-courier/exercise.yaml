id: every-courier
kind: sql-query
dataset: courier
prepare: INSERT INTO couriers VALUES (51, 'Nina S.', 'Moscow', 'bike', '2026-06-01');

unchanged: [couriers, orders]
scenarios:
  - id: as-it-is
    title:
      en: The data you see
      ru: Знакомые данные
  - id: only-a-return
    title:
      en: A courier whose only order came back
      ru: Единственный заказ курьера вернули
    steps:
      - sql: |
          INSERT INTO couriers VALUES (52, 'Oleg V.', 'Kazan', 'foot', '2026-06-01');
          INSERT INTO orders VALUES
            (1, '2026-06-01 10:00+00', 'Kazan', 52, 'returned', 180),
            (2, '2026-06-01 11:00+00', 'Kazan', NULL, 'delivered', 220);
        say:
          en: Courier 52 starts work, and his only order is returned. Another order is delivered with no courier recorded.
          ru: На работу выходит курьер № 52, и его единственный заказ возвращают. Ещё один заказ доставлен, но курьер у него не указан.

hints:
  - en: Which kind of join keeps a courier who matches no order? What does that courier's row then hold in `o.status`?
    ru: Какое соединение сохранит курьера, которому не нашлось заказов? И что тогда окажется в его строке в `o.status`?
  - en: Use `LEFT JOIN`, and move the condition on the status from `WHERE` to `ON`. Then it chooses orders, and removes no couriers.
    ru: Возьмите `LEFT JOIN` и перенесите условие на статус из `WHERE` в `ON`. Тогда оно будет отбирать заказы, а не отсеивать курьеров.
  - en: An idle courier still has one row, with `NULL` for the order. `count(o.order_id)` skips it, and `coalesce` turns the empty sum into 0.
    ru: У курьера без заказов всё равно есть одна строка, с `NULL` вместо заказа. `count(o.order_id)` её пропустит, а `coalesce` превратит пустую сумму в 0.

mistakes:
  idle-lost:
    en: The courier with no orders is missing. A plain `JOIN` drops that row. So does a `WHERE` on the order's status after a `LEFT JOIN`, because the status is `NULL` there.
    ru: "Нет курьера без заказов. Его строку отбрасывает обычный `JOIN`, а после `LEFT JOIN` — условие на статус в `WHERE`: статус в ней равен `NULL`."
  count-star:
    en: The idle courier is credited with one order. `count(*)` counts rows, and the `LEFT JOIN` made one. Count a column of `orders` instead.
    ru: Курьеру без заказов засчитан один заказ. `count(*)` считает строки, а `LEFT JOIN` одну строку создал. Считайте по столбцу из `orders`.
  null-sum:
    en: The idle courier's revenue is `NULL`, because there was nothing to add up. `coalesce` makes it 0.
    ru: У курьера без заказов в выручке `NULL`, потому что складывать было нечего. Подставьте 0 через `coalesce`.
  or-is-null:
    en: A courier who has orders, but no delivered ones, is lost. His rows did match, so they hold no `NULL`, and then `WHERE` removed them. Put the condition in `ON`.
    ru: Потерялся курьер, у которого заказы есть, а доставленных нет. Пара ему нашлась, так что `NULL` в строке не появился, а потом её убрал `WHERE`. Перенесите условие в `ON`.
