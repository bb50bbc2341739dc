id: daily-revenue-upsert
kind: sql-load
dataset: courier
prepare: |
  CREATE TABLE daily_revenue (
    order_date date, city text, orders int NOT NULL, revenue numeric(12, 2) NOT NULL, note text,
    PRIMARY KEY (order_date, city)
  );
given: |
  DELETE FROM orders WHERE order_id > 101700 OR order_id % 10 <> 0;
  INSERT INTO orders VALUES
    (1, '2026-06-02 00:00+00', 'Kazan', 11, 'delivered', 111),
    (2, '2026-06-01 23:59:59.9+00', 'Kazan', 11, 'delivered', 222),
    (3, '2026-06-01 12:00+00', 'Kazan', 11, 'returned', 333),
    (4, '2026-06-01 12:00+00', 'Kazan', NULL, 'cancelled', 444);
  INSERT INTO daily_revenue VALUES ('2026-05-20', 'Moscow', 7, 1400, 'checked');
checks:
  day:
    label: { en: That day in `daily_revenue`, ru: Этот день в `daily_revenue` }
    sql: SELECT city, orders, revenue, note FROM daily_revenue WHERE order_date = '{{ ds }}'
unchanged:
  - label: { en: The other days, ru: Другие дни }
    sql: SELECT * FROM daily_revenue WHERE order_date <> '{{ ds }}'
  - orders
scenarios:
  - id: twice
    title: { en: Run twice, ru: Два запуска подряд }
    steps:
      - run: 2026-06-02
      - run: 2026-06-01
      - run: 2026-06-01
  - id: corrected
    title: { en: Orders change, ru: Заказы меняются }
    steps:
      - run: 2026-06-01
      - sql: |
          UPDATE orders SET amount = 1 WHERE order_id = 2;
          INSERT INTO orders VALUES (5, '2026-06-01 15:00+00', 'Moscow', 1, 'delivered', 500),
                                    (6, '2026-06-01 16:00+00', 'Tver', 1, 'delivered', 600)
        say: { en: "One order is corrected, and two arrive late.", ru: "Один заказ исправляют, ещё два приходят с опозданием." }
      - run: 2026-06-01
  - id: notes
    title: { en: Vera leaves a note, ru: Вера оставляет заметку }
    steps:
      - run: 2026-06-01
      - sql: |
          UPDATE daily_revenue SET note = 'rain all day' WHERE order_date = '2026-06-01' AND city = 'Kazan';
          UPDATE orders SET amount = 2 WHERE order_id = 2
        say: { en: "Vera adds a note to Kazan, and an order there is corrected.", ru: "Вера пишет заметку к Казани, а один из тамошних заказов исправляют." }
      - run: 2026-06-01
  - id: city-gone
    title: { en: A city drops out, ru: Город выпадает }
    steps:
      - run: 2026-06-01
      - sql: UPDATE orders SET status = 'returned' WHERE city = 'Kazan'
        say: { en: All of Kazan's orders are returned., ru: Все казанские заказы возвращают. }
      - run: 2026-06-01
        crash: rerun
hints:
  - en: Deleting the whole day would delete the notes. Rows that stay have to be updated in place.
    ru: Если удалить весь день, пропадут и заметки. Строки, которые остаются, нужно обновлять на месте.
  - en: There are three cases for a city. It is new, it is there already, or it has no delivered orders any more.
    ru: Для города возможны три случая. Он новый, он уже есть в таблице или доставленных заказов в нём не осталось.
  - en: "`MERGE` has a clause for each. Limit `WHEN NOT MATCHED BY SOURCE` to the day being loaded."
    ru: У `MERGE` есть ветка на каждый из них. Ограничьте `WHEN NOT MATCHED BY SOURCE` загружаемым днём.
mistakes:
  adds-up:
    en: The second run added the day's totals to themselves. Set them to the new values instead.
    ru: Второй запуск прибавил итоги дня к ним же самим. Их нужно не складывать, а заменять.
  keeps-old:
    en: Rows that were already there kept their old totals, so a correction never reaches the report.
    ru: В уже загруженных строках остались старые итоги, и исправление до отчёта не доедет.
  loses-notes:
    en: The totals are right, but the row was replaced and Vera's note went with it. Update it in place.
    ru: Итоги верны, но строку заменили целиком, и Верина заметка пропала. Обновляйте строку на месте.
  city-stays:
    en: A city with no delivered orders left gives the query no row, so nothing touched its old one. It has to be deleted.
    ru: Для города без доставленных заказов запрос не вернул строки, поэтому старую никто не тронул. Её нужно удалить.
