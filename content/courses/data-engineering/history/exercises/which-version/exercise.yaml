id: which-version
kind: sql-prediction
prepare: |
  CREATE TABLE dim_courier (courier_id int, city text, vehicle text, valid_from date, valid_to date);
  INSERT INTO dim_courier VALUES
    (14, 'Kazan', 'foot', '2026-05-30', '2026-06-15'), (14, 'Moscow', 'foot', '2026-06-15', 'infinity');
  CREATE TABLE trips (courier_id int, day date);
  INSERT INTO trips VALUES (14, '2026-06-14'), (14, '2026-06-15'), (14, '2026-06-16');
questions:
  by-id:
    ask:
      en: How many rows does the first query return?
      ru: Сколько строк вернёт первый запрос?
    sql: SELECT count(*) AS first_query_rows FROM trips JOIN dim_courier USING (courier_id)
    options: [2, 3, 4, 6]
  between:
    ask:
      en: How many rows does the second query return?
      ru: Сколько строк вернёт второй запрос?
    result: row-count
    options: [2, 3, 4, 6]
explanation:
  en: On the id alone, each of the three trips matches both versions. `BETWEEN` is nearly right, but it includes both ends, so the trip on the day of the move is in Kazan and in Moscow. The end needs `<`.
  ru: По одному номеру курьера каждой из трёх поездок подходят обе версии. `BETWEEN` почти верен, но включает обе границы, и поездка в день переезда оказывается сразу в Казани и в Москве. Для конца интервала нужен знак `<`.
mistakes:
  picks-one:
    answers: { by-id: 3 }
    explanation:
      en: A join does not choose the right version, or the newest. It returns every pair that matches.
      ru: Соединение не выбирает ни подходящую версию, ни самую новую. Оно возвращает все совпавшие пары.
  open-end:
    answers: { between: 3 }
    explanation:
      en: We mean `valid_to` to be left out, but `BETWEEN` does not know that. Test 15 June against each version.
      ru: Мы договорились, что `valid_to` в интервал не входит, но `BETWEEN` об этом не знает. Проверьте 15 июня для каждой версии.
