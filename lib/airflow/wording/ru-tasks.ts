import { type Failure, overlookedFailures, type RuleCause, type TaskCause, type Witnesses } from "../causes";
import type { Decision } from "../trigger-rules";
import { code, gist, instant, nameOf, russian } from "./phrases";

const { names, duration, number } = russian;

const DECISIONS: Record<Decision, string> = {
  run: "Готова к запуску",
  wait: "Ждёт",
  skipped: "Пропущена",
  upstream_failed: "Не запускалась из-за сбоя выше",
  removed: "Удалена",
};

/** «задача `a` упала» or «задачи `a` и `b` упали». */
export function clause(who: Witnesses, one: string, many: string): string {
  return who.count === 1 ? `задача ${names(who)} ${one}` : `задачи ${names(who)} ${many}`;
}

function slots(count: number): string {
  const form = new Intl.PluralRules("ru").select(count);
  return `${count} ${form === "one" ? "слот" : form === "few" ? "слота" : "слотов"}`;
}

function failedOrBlocked(who: Witnesses): [string, string] {
  const ran = who.named.filter(({ state }) => state === "failed").length;
  if (ran === who.named.length) return ["упала", "упали"];
  if (ran > 0) return ["упала", "упали или не запускались"];
  return ["не запускалась из-за более раннего сбоя", "не запускались из-за более раннего сбоя"];
}

function finding({ finding, deciders: who, upstream: { total } }: RuleCause): string {
  const only = `единственная вышестоящая задача, ${names(who)},`;
  const all = (one: string, many: string) =>
    total === 1
      ? `${only} ${one}`
      : `${total === 2 ? `обе задачи, ${names(who)},` : `все вышестоящие задачи (${total})`} ${many}`;
  const none = (verb: string) => (total === 1 ? `${only} не ${verb}` : `ни одна вышестоящая задача не ${verb}`);
  switch (finding) {
    case "no-upstream":
      return "вышестоящих задач у неё нет";
    case "always":
      return "поэтому она никого не ждёт";
    case "unfinished":
      return who.count === 0 ? "решение ещё не принято" : clause(who, "ещё не завершилась", "ещё не завершились");
    case "all-succeeded":
      return all("выполнилась успешно", "выполнились успешно");
    case "all-failed":
      return all(...failedOrBlocked(who));
    case "all-skipped":
      return total === 0
        ? "до развёртывания Airflow не находит для неё вышестоящих экземпляров"
        : all("пропущена", "пропущены");
    case "all-done":
      return all("завершилась", "завершились");
    case "some-succeeded":
      return clause(who, "выполнилась успешно", "выполнились успешно");
    case "some-failed":
      return clause(who, ...failedOrBlocked(who));
    case "some-skipped":
      return clause(who, "пропущена", "пропущены");
    case "some-ran":
      return clause(who, "отработала", "отработали");
    case "some-removed":
      return clause(who, "удалена", "удалены");
    case "none-succeeded":
      return none("выполнилась успешно");
    case "none-failed":
      return none("упала");
    case "none-skipped":
      return none("пропущена");
    case "none-ran":
      return none("запускалась");
    case "setups-skipped":
      return `setup-${clause(who, "пропущена", "пропущены")}`;
    case "no-setup-succeeded":
      return `setup-${clause(who, "не выполнилась", "не выполнились")}`;
  }
}

function ruleAndFinding(cause: RuleCause): string {
  const joint = cause.finding === "always" ? "" : cause.decision === "run" ? "и " : "а ";
  return `у неё правило ${code(cause.rule)}, ${joint}${finding(cause)}`;
}

export function startedBy(cause: RuleCause): string {
  const failures = overlookedFailures(cause);
  const despite = failures.count > 0 ? `, пусть даже ${clause(failures, ...failedOrBlocked(failures))}` : "";
  return `Очередь до неё дошла, так как ${ruleAndFinding(cause)}${despite}.`;
}

function rule(cause: RuleCause): string {
  const opening = DECISIONS[cause.decision];
  if (cause.finding === "no-upstream") return `${opening}: ${finding(cause)}.`;
  return `${opening}: ${ruleAndFinding(cause)}.`;
}

function failure(what: Failure): string {
  switch (what.kind) {
    case "exception":
      return `возникло исключение ${code(what.type)}${what.message ? ` (${gist(what.message)})` : ""}`;
    case "refused":
      return `симулятор отказался продолжать (${gist(what.message)})`;
    case "execution-timeout":
      return `истёк \`execution_timeout\` (${duration(what.seconds)})`;
    case "sensor-timeout": {
      const starved =
        what.starved.count > 0
          ? `; пока он занимал слот, ${clause(what.starved, "не могла", "не могли")} начаться`
          : "";
      return `у сенсора истёк \`timeout\` (${duration(what.seconds)})${starved}`;
    }
    case "injected":
      return "искусственный сбой остановил её до начала работы";
    case "crash":
      return `воркер отказал после ${what.afterStatement === null ? "последнего коммита" : `команды № ${what.afterStatement}`}`;
  }
}

function noSlot({ limit, pool, size, holders, sensors }: Extract<TaskCause, { kind: "no-slot" }>): string {
  const bound = limit === "pool" ? `размер пула ${code(pool)} — ${size}` : `${code(limit)} равен ${size}`;
  if (size === 0) return `Ждёт слота: ${bound}.`;
  const note = sensors > 0 ? " Сенсор в режиме poke держит слот всё время, пока ждёт." : "";
  return `Ждёт слота: ${bound}, и место ${holders.count === 1 ? "занимает" : "занимают"} ${names(holders)}.${note}`;
}

export function task(cause: TaskCause): string {
  switch (cause.kind) {
    case "trigger-rule":
      return rule(cause);
    case "setup": {
      const what: Record<Decision, [string, string]> = {
        wait: ["ещё не завершилась", "ещё не завершились"],
        skipped: ["пропущена", "пропущены"],
        run: ["выполнилась", "выполнились"],
        removed: ["удалена", "удалены"],
        upstream_failed: ["не выполнилась", "не выполнились"],
      };
      return `${DECISIONS[cause.decision]}: setup-${clause(cause.deciders, ...what[cause.decision])}.`;
    }
    case "run-not-started":
      return "Ждёт: запуск DAG ещё не начался.";
    case "run-ended":
      return "Не запускалась: запуск DAG закончился раньше.";
    case "not-chosen":
      return cause.how === "branch"
        ? `Пропущена: ветвление ${nameOf(cause.by)} выбрало другой путь.`
        : `Пропущена: задача ${nameOf(cause.by)} отменила всё, что идёт после неё.`;
    case "depends-on-past":
      return `Ждёт: у неё включён \`depends_on_past\`, а в предыдущем запуске, ${code(cause.previousRunId)}, задача ${code(cause.taskId)} ${cause.state === "none" ? "не выполнялась" : `в состоянии ${code(cause.state)}`}.`;
    case "no-slot":
      return noSlot(cause);
    case "no-such-pool":
      return `Застряла: пула ${code(cause.pool)} не существует, поэтому она никогда не запустится.`;
    case "pool-too-small":
      return `Застряла: ей нужно ${slots(cause.needed)}, а в пуле ${code(cause.pool)} их всего ${cause.size}.`;
    case "started":
      return `Выполняется и занимает ${cause.slots === 1 ? "слот" : slots(cause.slots)} в пуле ${code(cause.pool)}.`;
    case "woken":
      return `Готова к запуску: ${{ up_for_retry: "пауза перед повтором закончилась", up_for_reschedule: "пора снова проверить условие", deferred: "ожидание триггера закончилось" }[cause.from]}.`;
    case "returned":
      return "Выполнена успешно: код отработал до конца.";
    case "nothing-to-do":
      return "Выполнена успешно: делать ей нечего, и планировщик отметил её, не запуская.";
    case "skipped-itself":
      return `Пропущена: она выбросила \`AirflowSkipException\`${cause.message ? ` (${gist(cause.message)})` : ""}.`;
    case "soft-fail":
      return `Из-за \`soft_fail\` не упала, а пропущена: ${failure(cause.failure)}.`;
    case "injected-skip":
      return "Пропущена из-за искусственного сбоя.";
    case "will-retry":
      return `Ждёт повтора: ${failure(cause.failure)}. Следующая попытка — ${instant(cause.retryAt)}.`;
    case "failed": {
      const spent =
        cause.retries === 1 ? " Единственный повтор уже использован." : ` Все повторы (${cause.retries}) исчерпаны.`;
      const retries = cause.retries === 0 ? "" : cause.fatal ? " После такой ошибки повторов не бывает." : spent;
      return `Упала: ${failure(cause.failure)}.${retries}`;
    }
    case "rescheduled":
      return `Ждёт следующей проверки: условие не выполнено. Слот освобождён до ${instant(cause.until)}.`;
    case "deferred":
      return `Отложена: ожидание передано триггеру ${code(cause.trigger)}, а слот свободен.`;
    case "ended-by-trigger":
      return `Триггер сам перевёл её в состояние ${code(cause.state)}, воркер не понадобился.`;
    case "empty-expansion":
      return "Пропущена: список, по которому она разворачивается, пуст.";
    case "cannot-expand":
      return `${cause.deciders.named.every(({ state }) => state === "skipped") ? "Пропущена" : "Не запускалась"}: она разворачивается по результату ${names(cause.deciders)}, а его нет.`;
    case "too-many-copies":
      return `Упала: экземпляров получилось бы ${number(cause.count)}, а лаборатория допускает не больше ${number(cause.limit)}.`;
    case "removed":
      if (cause.why === "expanded") return "Удалена: её место заняли развёрнутые экземпляры.";
      return cause.why === "not-in-dag"
        ? "Удалена: такой задачи в DAG больше нет."
        : "Удалена: список, по которому она разворачивается, стал короче.";
    case "cleared":
      return "Очищена и выполнится заново.";
    case "marked":
      return `Вручную отмечена как ${code(cause.state)}.`;
    case "run-marked":
      return "Завершена, когда состояние запуска задали вручную.";
    case "stopped":
      return "Завершена, когда симуляция достигла лимита.";
    case "run-timed-out":
      return "Пропущена: у запуска истёк `dagrun_timeout`.";
    case "fail-fast":
      return `Остановлена: у DAG включён \`fail_fast\`, а задача ${nameOf(cause.by)} упала.`;
  }
}
