id: finish-the-backend
kind: dag
answerIs: module
fileName: s3_xcom.py
load: [handover.py]
setup:
  start: 2026-06-03T01:00:00Z
  config: { core.xcom_backend: s3_xcom.S3XCom }
  buckets: [strizh-xcom]
checks:
  small: { label: { en: Small values in the database, ru: Небольшие значения в базе }, xcoms: [small] }
  large: { limit: xcom-bytes, max: 1000, of: [large] }
  states: { tasks: [small, large, read] }
  read: { label: { en: What `read` got back, ru: Что получила задача `read` }, xcoms: [read] }
  objects: { label: { en: Objects left in the bucket, ru: Сколько объектов осталось в бакете }, xcoms: [count_objects] }
scenarios:
  - id: round-trip
    title: { en: There and back, ru: Туда и обратно }
    say:
      en: "`small` pushes small values, one of them an address in another bucket. Two instances of `large` push big ones. `read` pulls them back."
      ru: "`small` записывает небольшие значения, среди них адрес в другом бакете. Два экземпляра `large` записывают большие. `read` читает их обратно."
    checks: [small, large, states, read]
    steps:
      - run: 2026-06-01
  - id: two-runs
    title: { en: Two runs, ru: Два запуска }
    checks: [states, read]
    steps:
      - do: { type: trigger, logicalDate: 2026-06-01, runId: first }
      - run: 2026-06-02
      - do: { type: clear, runId: first, taskId: read }
  - id: purge
    title: { en: After a retry, ru: После повторной попытки }
    say:
      en: Each instance of `large` pushes a draft and fails, and its retry pushes two other values.
      ru: Каждый экземпляр `large` записывает черновик и падает, а при повторе записывает два других значения.
    checks: [objects]
    steps:
      - run: 2026-06-01
hints:
  - en: In `serialize_value`, measure `json.dumps(value)`, and return a small value as it is. How will `deserialize_value` then know an address of yours from an ordinary string?
    ru: В `serialize_value` измерьте `json.dumps(value)` и небольшое значение верните как есть. Как тогда `deserialize_value` отличит ваш адрес от обычной строки?
  - en: Mark your addresses with a prefix of your own, such as `s3-xcom:`. Check that the stored value is a string before you look for the prefix.
    ru: Помечайте свои адреса особым префиксом, например `s3-xcom:`. Прежде чем искать префикс, убедитесь, что перед вами строка.
  - en: Add the class method `purge(cls, xcom, *args)`. If `xcom.value` is one of your addresses, call `S3Hook().delete_objects(bucket, key)`.
    ru: Добавьте метод класса `purge(cls, xcom, *args)`. Если `xcom.value` — ваш адрес, вызовите `S3Hook().delete_objects(bucket, key)`.
mistakes:
  no-purge:
    en: The failed tries' drafts are still in the bucket, with nothing pointing to them. Airflow deletes the row; deleting the object is the job of `purge`.
    ru: Черновики упавших попыток остались в бакете, и на них уже ничто не ссылается. Строку удаляет Airflow, а удалить объект должен `purge`.
  any-address:
    en: "`read` could not get a value back. One small value is itself an `s3://` address, and some are not strings. Follow only what carries your own mark."
    ru: "`read` не смогла получить значение. Одно из небольших значений само выглядит как адрес `s3://`, а некоторые вообще не строки. Идите в бакет только по своей метке."
  shared-path:
    en: "One value overwrote another. An object's path needs all five parts of an XCom's name: DAG, run, task, map index and key."
    ru: "Одно значение затёрло другое. В пути объекта нужны все пять частей имени XCom: DAG, запуск, задача, индекс экземпляра и ключ."
  everything-goes:
    en: Small values must stay in the database as they are. Otherwise each number costs a trip to S3, and the interface shows only addresses.
    ru: Небольшие значения должны оставаться в базе как есть. Иначе за каждым числом придётся ходить в S3, а в интерфейсе будут одни адреса.
