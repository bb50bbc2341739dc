import type { Words } from "./en";
import { formats } from "./formats";

const { number, text, instant, duration, list, counted } = formats("ru");
const rows = (count: number) => counted(count, "строка", "строки", "строк");
const code = (name: string) => `\`${name}\``;

const measureNames = {
  "slot-seconds": "Сколько времени был занят слот воркера",
  "run-seconds": "Самый долгий запуск",
  "try-seconds": "Самая долгая попытка",
  "start-seconds": "Время до старта",
  "end-seconds": "Время до завершения",
  "failed-runs": "Сколько запусков упало",
  "xcom-bytes": "Размер самого большого XCom в байтах",
  tries: "Наибольшее число попыток одной задачи",
  pokes: "Наибольшее число проверок одного сенсора",
  "at-once": "Наибольшее число одновременно работавших задач",
  statements: "Отправлено SQL-команд",
};

const kindNames = { text: "текст или что-то подобное", number: "числа", time: "даты или время" };

export const ru: Words = {
  text,
  number,
  duration,
  passed: (scenarios, crashPoints) =>
    `Пройдено сценариев: ${scenarios}.${crashPoints > 0 ? ` Пережито сбоев: ${number(crashPoints)}.` : ""}`,

  dataChanges: "Данные меняются.",
  run: (day) => `Запуск за ${instant(day)}.`,
  runAgain: (day) => `Повторный запуск за ${instant(day)}.`,
  query: "Выполняется ваш запрос.",
  dropped: ({ statement, commit, command }) =>
    commit === undefined
      ? `Соединение оборвалось после команды № ${statement} — вашего ${code(command)}.`
      : `Соединение оборвалось внутри команды № ${statement} (${code(command)}), после её коммита № ${commit}.`,
  taskDied: (task, { statement, commit, command }) =>
    statement === null
      ? `Задача ${code(task)} всё сделала, но воркер упал, не успев сообщить об успехе.`
      : commit === undefined
        ? `Воркер задачи ${code(task)} упал после команды № ${statement} — вашего ${code(command)}.`
        : `Воркер задачи ${code(task)} упал внутри команды № ${statement}, после её коммита № ${commit}.`,
  committed: (statement, last) =>
    last === statement
      ? "Эта команда уже была зафиксирована."
      : last === 0
        ? "Ни эта команда, ни предыдущие не были зафиксированы."
        : `Эта команда не была зафиксирована. Последняя зафиксированная — № ${last}.`,
  taskRerun: (task) => `Задачу ${code(task)} и следующие за ней очищают и выполняют заново.`,
  refused: "Скрипт завершился ошибкой, а значит, не должен был ничего изменить.",
  trigger: "DAG запускают вручную.",
  clear: (task) => `${task ? `Задачу ${code(task)}` : "Запуск"} очищают и выполняют заново.`,
  mark: (task, state) => `${task ? `Задачу ${code(task)}` : "Запуск"} помечают как ${code(state)}.`,
  backfill: (from, to) => `Идёт бэкфилл с ${instant(from)} по ${instant(to)}.`,
  schedule: (on) => (on ? "Расписание включают." : "Расписание выключают."),
  advanceTo: (at) => `На часах ${instant(at)}.`,
  advance: "Проходит время.",
  pool: (name, slots) => `В пуле ${code(name)} теперь ${counted(slots, "слот", "слота", "слотов")}.`,
  variable: (key) => `Меняется переменная ${code(key)}.`,
  taskFault: (task, how, tryNumber) =>
    `По сценарию задача ${code(task)} ${how === "fail" ? "падает" : how === "skip" ? "пропускается" : "теряет воркер"}` +
    (tryNumber === null ? "." : ` на попытке № ${tryNumber}.`),
  late: (id) => `${code(id)} приходит с опозданием.`,
  never: (id) => `${code(id)} так и не приходит.`,

  labels: {
    result: "Ваш результат",
    tasks: "Задачи",
    runs: "Запуски DAG",
    edges: "Зависимости",
    order: "Порядок задач",
    xcoms: "XCom",
  },
  measure: (measure, of) => measureNames[measure] + (of ? ` (${of.map(code).join(", ")})` : ""),
  wrongCount: (label, found, expected) => `${label}: ${rows(found)}, а должно быть ${number(expected)}.`,
  wrongRows: (label, count) => `${label}: ${rows(count)}, как и должно быть, но значения не те.`,
  differs: (label) => `${label}: не так, как требует задание.`,
  wrongValue: (label, found, expected) => `${label}: ${code(found)}, а должно быть ${code(expected)}.`,
  differingColumns: (names) =>
    `Значения расходятся в ${names.length === 1 ? "столбце" : "столбцах"} ${list(names.map(code))}.`,
  halfDone: (label, found, before, after) =>
    `${label}: сейчас ${rows(found)}. Было ${number(before)}, а после полного запуска должно стать ${number(after)}.` +
    (found === before || found === after ? " Это не прежние строки и не новые." : ""),
  outOfStep: (label) => `${label}: всё как до запуска, хотя другие данные уже изменились.`,
  columnCount: (found, expected) =>
    `В вашем результате ${counted(found, "столбец", "столбца", "столбцов")}, а по заданию нужно ${expected}.`,
  columnNames: (found, expected) =>
    `Ваши столбцы называются ${found.map(code).join(", ")}, а по заданию нужны ${expected.map(code).join(", ")}.`,
  columnKind: (column, found, expected) =>
    `В вашем столбце № ${column} — ${kindNames[found]}, а по заданию там ${kindNames[expected]}.`,
  wrongOrder: "Строки верные, но идут не в том порядке, какой требует задание.",
  unreadable: (label, error) => `${label}: прочитать не удалось — ${error}.`,
  taskState: (task, found, expected) =>
    found === null
      ? `Задачи ${code(task)} нет.`
      : `Задача ${code(task)} в состоянии ${code(found)}, а ${expected === null ? "её быть не должно" : `должна быть в ${code(expected)}`}.`,
  ran: (task, did) =>
    `Задача ${code(task)} ${did ? "выполнялась, а не должна была" : "не выполнялась, а должна была"}.`,
  succeeded: (task, did) =>
    `Задача ${code(task)} ${did ? "завершилась успешно, а не должна была" : "должна была завершиться успешно, но этого не произошло"}.`,
  runState: (found, expected) => `Запуск в состоянии ${code(found)}, а должен быть в ${code(expected)}.`,
  taskExtra: (task) => `Задачи ${code(task)} быть не должно.`,
  edgeMissing: (from, to, rule) =>
    `Задача ${code(to)} должна ждать ${code(from)}, но не ждёт${rule ? `: правило ${code(rule)} позволяет ей начать раньше` : ""}.`,
  edgeExtra: (from, to) => `Задача ${code(to)} ждёт ${code(from)}, а не должна.`,
  overLimit: (label, value, max) => `${label}: ${value}; предел — ${max}.`,
  underLimit: (label, value, min) => `${label}: ${value}; минимум — ${min}.`,
  tooEarly: (label, by) => `${label}: это произошло раньше срока, опережение — ${by}.`,
  trouble: (task, message) => `В задаче ${code(task)} возникло исключение ${message}`,

  empty: "Выполнять нечего: ответ пуст или состоит из одних комментариев.",
  tooLong: (limit) => `Ответ слишком длинный: допустимо не больше ${number(limit)} символов.`,
  openTransaction:
    "Скрипт закончился, а транзакция осталась открытой. Соединение закрылось, и всё незафиксированное пропало. " +
    "Завершите транзакцию командой `COMMIT`.",
  noError: "Скрипт должен был остановиться с ошибкой, но этого не произошло.",
  noResult: "Результата нет. Закончите ответ запросом `SELECT`.",
  noDag: "В файле нет ни одного DAG. Если вы используете `@dag`, не забудьте вызвать функцию в конце.",
  timeLimit: (seconds, task) =>
    `${task ? `Код задачи ${code(task)}` : "Код"} не завершился за ${seconds} с и был остановлен. Поищите бесконечный цикл или разросшийся JOIN.`,
  sqlError: (line, message) => `Ошибка в строке ${line}: ${message}.`,
  placeholder: (found) => `${code(found)} здесь не подставляется. Используйте \`{{ ds }}\`.`,
  unquoted: (found) =>
    `На место ${code(found)} подставляется просто текст. Чтобы получилась дата, нужны одинарные кавычки: ${code(`'${found}'`)}.`,
  importError: (line, message) => `Файл не импортируется${line === null ? "" : ` (строка ${line})`}: ${message}`,
  stepFailed: (message) => `После вашего ответа это сделать не удалось: ${message}.`,
  changed: (label) => `${label}: запуск изменил эти данные, а трогать их нельзя.`,
  incomplete: "Проверка не дошла до конца. Запустите её ещё раз.",

  predictionRight: "Ваш прогноз верен.",
  predictionUnreadable: "В прогнозе для каждого вопроса указывают имя и ответ, например `rows: 333`.",
  unanswered: (question, task) => `${text(question)}${task ? ` ${code(task)}:` : ""} Ответа пока нет.`,
  mispredicted: (question, task, given, actual) =>
    `${text(question)}${task ? ` ${code(task)}:` : ""} Ваш ответ — ${code(given)}, на деле — ${code(actual)}.`,
};
