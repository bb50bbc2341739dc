import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useWords } from "@/components/i18n/use-words";
import { Sentence } from "@/components/ui/sentence";
import type { LogLevel } from "@/lib/airflow/events";
import { explainTask, explainUpdate } from "@/lib/airflow/explain";
import type { InstanceHistory, TryHistory } from "@/lib/airflow/history";
import { timeOf } from "../instants";
import { Capped } from "./capped";

interface Line {
  at: number;
  /** A `note` is the lab's own remark, not the task's output. */
  level: LogLevel | "note";
  text: string;
}

const looks = {
  debug: "text-muted",
  info: "text-ink",
  warning: "text-warning",
  error: "text-danger",
  note: "font-sans text-muted",
};

export function LogLines({ lines }: { lines: readonly Line[] }) {
  return (
    <Capped items={lines}>
      {({ at, level, text }) => (
        <div className="flex gap-2.5 font-mono text-xs">
          <span className="shrink-0 text-muted">{timeOf(at)}</span>
          <span className={clsx("wrap-anywhere whitespace-pre-wrap", looks[level])}>
            {(level === "warning" || level === "error") && `${level.toUpperCase()} `}
            {level === "note" ? <Sentence text={text} /> : text}
          </span>
        </div>
      )}
    </Capped>
  );
}

export function TryLog({ instance, attempt }: { instance: InstanceHistory; attempt: TryHistory }) {
  const t = useTranslations("dag");
  const words = useWords();
  const { error, activities, startedAt, endedAt, tryNumber } = attempt;
  const lines = activities.flatMap((activity): Line[] => {
    const note = (text: string): Line[] => [{ at: activity.at, level: "note", text }];
    if (activity.kind === "poke")
      return note(t(activity.done ? "log.pokeTrue" : "log.pokeFalse", { count: activity.count }));
    if (activity.kind === "sql" && activity.commits > 0) return note(t("log.commit"));
    if (activity.kind === "rollback") return note(t("sql.rollback", { connection: activity.connection }));
    if (activity.kind === "lock-wait" || activity.kind === "paused") return note(words(explainTask(activity)));
    if (activity.kind === "went-on") return note(t("log.wentOn"));
    return activity.kind === "log" ? [activity] : [];
  });
  const ending = instance.transitions.find(
    (change) => change.tryNumber === tryNumber && change.at === endedAt && change.state === attempt.state,
  );
  const last: Line[] = ending ? [{ at: ending.at, level: "note", text: words(explainTask(ending.cause)) }] : [];
  for (const update of attempt.updates) last.push({ at: update.at, level: "note", text: words(explainUpdate(update)) });

  return (
    <div className="space-y-2">
      {error && (
        <div className="wrap-anywhere space-y-1 rounded-control bg-danger-soft px-3 py-2 text-ink text-xs">
          <pre className="whitespace-pre-wrap font-mono">
            {error.traceback.trimEnd() || `${error.type}: ${error.message}`}
          </pre>
          {error.hint && <Sentence text={error.hint} />}
          {error.refused && <p>{t("code.refused")}</p>}
        </div>
      )}
      <LogLines
        lines={[{ at: startedAt, level: "note", text: t("log.started", { number: tryNumber }) }, ...lines, ...last]}
      />
    </div>
  );
}
