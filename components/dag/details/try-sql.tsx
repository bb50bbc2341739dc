import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Activity } from "@/lib/airflow/events";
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

export function TrySql({ statements }: { statements: readonly Extract<Activity, { kind: "sql" | "rollback" }>[] }) {
  const t = useTranslations("dag.sql");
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
