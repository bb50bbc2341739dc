import type { Problem, RunCause } from "../causes";
import { code, gist, instant, russian } from "./phrases";
import { clause } from "./ru-tasks";

const { names, list, duration, number } = russian;

function leaves({ state, leaves, hidden }: Extract<RunCause, { kind: "leaves" }>): string {
  const one = leaves.count === 1;
  if (state === "failed") {
    const blocked = leaves.named.some((leaf) => leaf.state === "upstream_failed");
    const how = blocked ? clause(leaves, "не выполнилась", "не выполнились") : clause(leaves, "упала", "упали");
    const after =
      hidden.count > 0 ? `. Перед этим ${hidden.count === 1 ? "упала задача" : "упали задачи"} ${names(hidden)}` : "";
    return `Запуск упал, потому что ${one ? "последняя" : "последние"} ${how}${after}.`;
  }
  const skipped = leaves.named.filter((leaf) => leaf.state === "skipped").length;
  const how = one
    ? `последняя задача, ${names(leaves)}, ${skipped === 0 ? "выполнилась" : "пропущена"}`
    : `последние задачи, ${names(leaves)}, ${skipped === 0 ? "выполнились" : skipped === leaves.count ? "пропущены" : "выполнились или пропущены"}`;
  return `Запуск успешен, потому что его ${how}${hidden.count > 0 ? `, хотя ${clause(hidden, "упала", "упали")}` : ""}.`;
}

export function run(cause: RunCause): string {
  switch (cause.kind) {
    case "triggered":
      return "Запущен вручную.";
    case "triggered-by-task":
      return `Запущен задачей ${code(cause.taskId)} из DAG ${code(cause.dagId)}.`;
    case "scheduled":
      return cause.late ? "Создан по расписанию за уже прошедшую дату." : "Создан по расписанию.";
    case "backfill":
      return "Создан бэкфиллом.";
    case "assets":
      return `Запущен после обновления ${list(cause.assets.map(code))}.`;
    case "max-active-runs":
      return `В очереди: достигнут лимит одновременных запусков, \`max_active_runs\` = ${cause.limit}.`;
    case "future-date":
      return `В очереди: его логическая дата, ${instant(cause.until)}, ещё не наступила.`;
    case "run-started":
      return "Выполняется: не все задачи завершились.";
    case "leaves":
      return leaves(cause);
    case "no-tasks":
      return "Запуск успешен, но ничего не выполнил: на эту логическую дату нет ни одной задачи. Проверьте `start_date` и `end_date`.";
    case "deadlock":
      return `Запуск упал, зайдя в тупик: ничего не выполнялось, а ${clause(cause.stuck, "не могла", "не могли")} начаться.`;
    case "run-timeout":
      return `Запуск упал: истёк \`dagrun_timeout\` (${duration(cause.seconds)}).`;
    case "run-cleared":
      return "Очищен и снова поставлен в очередь.";
    case "run-stopped":
      return "Запуск прерван: симуляция достигла лимита.";
    case "run-marked-by-hand":
      return "Состояние запуска задано вручную.";
  }
}

export function problem(what: Problem): string {
  switch (what.kind) {
    case "invalid-action":
      return `Лаборатория не может это выполнить: ${gist(what.message)}.`;
    case "no-dag":
      return what.dagId === null ? "Не загружено ни одного DAG." : `DAG с именем ${code(what.dagId)} не найден.`;
    case "no-run":
      return `У DAG ${code(what.dagId)} ${what.runId === null ? "ещё нет запусков" : `нет запуска ${code(what.runId)}`}.`;
    case "no-task":
      return `В этом запуске DAG ${code(what.dagId)} нет задачи ${code(what.taskId)}.`;
    case "run-exists":
      return `Такой идентификатор или логическая дата уже есть у запуска ${code(what.runId)}. Очистите его, чтобы выполнить заново, или выберите другую дату.`;
    case "invalid-params":
      return `Эти значения не прошли проверку параметров DAG: ${gist(what.message)}.`;
    case "no-schedule":
      return `У DAG ${code(what.dagId)} нет расписания по времени, поэтому нет и дат для бэкфилла.`;
    case "backfill-range":
      return {
        reversed: "Первая дата бэкфилла позже последней.",
        future: "Airflow не делает бэкфилл за будущие даты. Переведите часы вперёд или выберите даты пораньше.",
        empty:
          "Бэкфиллу нечего делать: в этом диапазоне нет прошедших дат по расписанию, или у каждой уже есть запуск.",
      }[what.why];
    case "backfill-depends-on-past":
      return what.why === "backwards"
        ? "Для DAG с `depends_on_past` бэкфилл в обратном порядке невозможен."
        : "Для бэкфилла DAG с `depends_on_past` Airflow требует включить повтор упавших или завершённых запусков.";
    case "backfill-running":
      return `Предыдущий бэкфилл DAG ${code(what.dagId)} ещё не закончился.`;
    case "clock-backwards":
      return "Часы нельзя перевести назад.";
    case "no-world-entry":
      return `В этой лаборатории нет ожидаемого события ${code(what.id)}.`;
    case "world-sql-failed":
      return `SQL из сценария лаборатории завершился ошибкой: ${gist(what.message)}.`;
    case "limit": {
      const counted = {
        runs: "запусков DAG",
        tries: "попыток",
        retries: "повторов одной задачи",
        refusals: "попыток, прерванных симулятором",
        events: "событий",
      }[what.what];
      return `Для лаборатории это слишком много: за одно действие допускается не больше ${number(what.limit)} ${counted}.`;
    }
  }
}
