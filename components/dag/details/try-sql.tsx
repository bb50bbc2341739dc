import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { useWords } from "@/components/i18n/use-words";
import { Badge } from "@/components/ui/badge";
import { Sentence } from "@/components/ui/sentence";
import type { SqlActivity } from "@/lib/airflow/events";
import type { LockWait } from "@/lib/airflow/hold-ups";
import { lockWaitsOf, type Timed, type TryHistory } from "@/lib/airflow/instance-history";
import { explainWait } from "@/lib/airflow/wording/locks";
import { Capped } from "./capped";

/** SQL in a Python string carries the indentation of the code around it. */
function dedent(sql: string): string {
  const lines = sql
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

type SentSql = (SqlActivity & { waits: Timed<LockWait>[] }) | { kind: "rollback"; connection: number };

/** What a try has sent, each statement with its waits for locks. One that waits is listed before it has ended. */
export function statementsOf(attempt: TryHistory): SentSql[] {
  const lasting = new Set(lockWaitsOf(attempt));
  const timed = attempt.holdUps.filter((holdUp) => holdUp.kind === "lock-wait").values();
  const entries: SentSql[] = [];
  let unfinished: (SqlActivity & { waits: Timed<LockWait>[] }) | undefined;
  for (const activity of attempt.activities) {
    if (activity.kind === "lock-wait") {
      const { sql, connection, statement } = activity;
      if (!unfinished) {
        unfinished = {
          kind: "sql",
          sql,
          connection,
          statement,
          tags: [],
          rowCount: null,
          commits: 0,
          error: null,
          waits: [],
        };
        entries.push(unfinished);
      }
      const wait = timed.next().value;
      if (wait && lasting.has(wait)) unfinished.waits.push(wait);
    } else if (activity.kind === "sql") {
      if (unfinished?.connection === activity.connection) Object.assign(unfinished, activity);
      else entries.push({ ...activity, waits: [] });
      unfinished = undefined;
    } else if (activity.kind === "rollback") entries.push(activity);
  }
  return entries;
}

export function TrySql({ statements }: { statements: readonly SentSql[] }) {
  const t = useTranslations("dag.sql");
  const words = useWords();
  const severalConnections = statements.some(({ connection }) => connection > 1);
  return (
    <Capped items={statements}>
      {(sent) =>
        sent.kind === "rollback" ? (
          <p className="rounded-control bg-warning-soft px-3 py-1.5 text-warning text-xs">
            {t("rollback", { connection: sent.connection })}
          </p>
        ) : (
          <div className="flex gap-2 py-0.5 text-xs">
            <span
              title={t("number")}
              className="w-4 shrink-0 text-right font-semibold text-muted tabular-nums leading-5"
            >
              {sent.statement}
            </span>
            <div className="flex min-w-0 flex-1 flex-wrap items-start justify-between gap-x-3 gap-y-1">
              <pre
                className={`wrap-anywhere whitespace-pre-wrap font-mono leading-5 ${sent.statement === null ? "text-muted" : "text-ink"}`}
              >
                {dedent(sent.sql)}
              </pre>
              <span className="ml-auto flex flex-wrap items-center gap-1.5 text-muted">
                {sent.statement !== null && sent.tags.length > 0 && (
                  <span className="command-tag">{sent.tags.slice(0, 10).join(" · ")}</span>
                )}
                {sent.statement !== null && sent.rowCount !== null && t("rows", { count: sent.rowCount })}
                {sent.commits > 0 && (
                  <Badge tone="success">
                    <Check />
                    {t("commits", { count: sent.commits })}
                  </Badge>
                )}
                {severalConnections && <Badge>{t("connection", { connection: sent.connection })}</Badge>}
              </span>
              {sent.waits.map((wait) => (
                <p key={wait.at} className="wrap-anywhere w-full text-warning">
                  <Sentence text={words(explainWait(wait))} />
                </p>
              ))}
              {sent.error && (
                <p className="wrap-anywhere w-full text-danger">{`${sent.error.code}: ${sent.error.message}`}</p>
              )}
            </div>
          </div>
        )
      }
    </Capped>
  );
}
