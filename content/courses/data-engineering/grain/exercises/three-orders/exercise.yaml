id: three-orders
kind: sql-prediction
prepare: |
  CREATE TABLE orders (order_id int PRIMARY KEY, amount int NOT NULL);
  INSERT INTO orders VALUES (1, 200), (2, 300), (3, 400);
  CREATE TABLE payments (payment_id int PRIMARY KEY, order_id int NOT NULL, method text NOT NULL, amount int NOT NULL);
  INSERT INTO payments VALUES (11, 1, 'card', 200), (12, 2, 'card', 250), (13, 2, 'bonus', 50);
questions:
  rows:
    ask:
      en: What is `joined_rows`?
      ru: Чему равно `joined_rows`?
    result: value
    options: [2, 3, 4, 9]
  revenue:
    ask:
      en: What is `revenue`?
      ru: Чему равно `revenue`?
    sql: SELECT sum(o.amount) AS revenue FROM orders AS o JOIN payments USING (order_id)
    options: [500, 800, 900, 1200]
explanation:
  en: The first order appears once, the second twice and the third not at all, so the sum is 200 + 300 + 300. Three orders went in and three rows came out, and the total is still wrong.
  ru: Первый заказ попал в результат один раз, второй — дважды, третий — ни разу, и вышло 200 + 300 + 300. Заказов три, строк тоже три, а сумма всё равно неверная.
mistakes:
  each-order-once:
    answers: { revenue: 900 }
    explanation:
      en: That is the total of `orders` alone. After the join, an order appears once for each of its payments.
      ru: Это сумма самой таблицы `orders`. После соединения заказ встречается столько раз, сколько у него платежей.
  money-paid:
    answers: { revenue: 500 }
    explanation:
      en: That is what was paid, `sum(p.amount)`. The query adds up `o.amount`, and each joined row carries the order's whole amount.
      ru: Столько заплатили, это `sum(p.amount)`. Но запрос складывает `o.amount`, а в каждой строке соединения стоит полная сумма заказа.
  unpaid-kept:
    answers: { rows: 4 }
    explanation:
      en: A `LEFT JOIN` would keep the unpaid order. A plain `JOIN` drops a row that has no match.
      ru: Неоплаченный заказ сохранил бы `LEFT JOIN`. Обычный `JOIN` отбрасывает строку, которой не нашлось пары.
