import { useTranslations } from "next-intl";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { ResultTable } from "@/components/sandbox/result-table";
import { Select } from "@/components/ui/field";
import { SessionName } from "./session-name";
import type { TableViews } from "./use-table-views";

const MARKS = ["written", "deleted"] as const;

export function TablePicker({ tables = [], table = "", choose }: TableViews) {
  const t = useTranslations("sessions.table");
  return (
    <Select
      label={t("pick")}
      className="table-picker"
      disabled={tables.length === 0}
      value={table}
      onChange={({ target }) => choose(target.value)}
    >
      {tables.length === 0 && <option value="">…</option>}
      {tables.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}

interface TableViewProps extends TableViews {
  name: string;
  names: readonly string[];
  shown: boolean;
}

/** The chosen table as one session sees it. */
export function TableView({ name, names, shown, views, table, waiting, error, retry }: TableViewProps) {
  const t = useTranslations();
  const view = views?.get(name);

  if (error !== undefined) {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      <div data-shown={shown} tabIndex={0} className="overflow-y-auto">
        <LabFailureNotice error={error} onRetry={retry} />
      </div>
    );
  }
  if (!view || table === undefined) {
    const missing = table === undefined ? t("sandbox.noTables") : t("sessions.table.unseen", { session: name, table });
    return (
      <div data-shown={shown} className="justify-center text-center text-muted text-sm">
        {waiting && !views ? (
          <LabProgress>{t("sandbox.reading")}</LabProgress>
        ) : (
          <p className="wrap-anywhere">{views ? missing : t("sessions.table.later")}</p>
        )}
      </div>
    );
  }
  return (
    <div data-shown={shown}>
      <p className="mb-1.5 flex flex-wrap items-center gap-x-2 text-ink text-xs">
        <SessionName name={name} names={names} /> <span>{t("sessions.sees", { count: view.rowCount })}</span>{" "}
        {MARKS.filter((kind) => view.counts[kind] > 0).map((kind) => (
          <span key={kind} data-marked={kind} className="mark-count">
            <span aria-hidden className="row-mark" />
            {t(`sessions.table.count.${kind}`, { count: view.counts[kind] })}{" "}
          </span>
        ))}
      </p>
      <ResultTable
        label={t("sessions.table.label", { session: name, table })}
        result={view}
        marks={view.marks.map((kind) => kind && { kind, label: t(`sessions.table.mark.${kind}`) })}
        bare
      />
    </div>
  );
}
