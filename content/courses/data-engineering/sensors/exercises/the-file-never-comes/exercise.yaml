id: the-file-never-comes
kind: dag-prediction
setup:
  world:
    - { key: "s3://strizh-landing/kassa/2026-05-31.csv" }
questions:
  tries:
    ask: { en: How many tries does `strict` make?, ru: Сколько попыток сделает `strict`? }
    tries: strict
    options: [1, 3, 4]
  states:
    ask: { en: How does each task end?, ru: В каком состоянии окажется каждая задача? }
    states: [strict, after_strict, soft, after_soft]
explanation:
  en: A sensor's timeout is final, so `strict` fails on its first try with three retries unused. `soft_fail` turns the same timeout into a skip, which passes on to the next task.
  ru: Таймаут сенсора окончателен, поэтому `strict` падает с первой попытки, не тронув три повтора. С `soft_fail` тот же таймаут превращается в пропуск, и он передаётся следующей задаче.
mistakes:
  retried:
    answers: { tries: 4 }
    explanation:
      en: Retries are for errors during a poke. Running out of `timeout` is not retried.
      ru: Повторы нужны на случай ошибки во время проверки. Истёкший `timeout` не повторяют.
  soft-succeeds:
    answers: { states.soft: success }
    explanation:
      en: "`soft_fail` does not pretend that the file came. It marks the sensor `skipped`."
      ru: "`soft_fail` не делает вид, будто файл пришёл. Сенсор получает состояние `skipped`."
  goes-on:
    answers: { states.after_soft: success }
    explanation:
      en: Under the default trigger rule, a task after a skipped one is skipped too.
      ru: При правиле запуска по умолчанию задача после пропущенной тоже пропускается.
