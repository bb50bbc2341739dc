import { useFormatter, useTranslations } from "next-intl";
import { ResultTable } from "@/components/sandbox/result-table";
import { textResult } from "@/components/sandbox/text-result";
import type { TableChange } from "@/lib/airflow/events";
import type { TryHistory } from "@/lib/airflow/history";
import type { Cell } from "@/lib/sql/results";
import { Capped } from "./capped";

export function changesOf({ activities }: TryHistory): { key: string; change: TableChange }[] {
  return activities.flatMap((activity, index) =>
    activity.kind === "rows" ? activity.changes.map((change) => ({ key: `${index} ${change.table}`, change })) : [],
  );
}

export function ChangeCounts({ change: { table, added, removed } }: { change: TableChange }) {
  const t = useTranslations("dag.rows");
  const format = useFormatter();
  return (
    <span className="inline-flex flex-wrap gap-x-1.5 tabular-nums">
      <span className="text-muted">{t("committed")}</span> <span className="font-mono text-ink">{table}</span>{" "}
      {removed > 0 && <span className="font-semibold text-danger">−{format.number(removed)} </span>}
      {(added > 0 || removed === 0) && <span className="font-semibold text-success">+{format.number(added)}</span>}
    </span>
  );
}

function Sample({ title, columns, rows, count }: { title: string; columns: string[]; rows: Cell[][]; count: number }) {
  if (count === 0) return null;
  return (
    <div className="space-y-1 pb-2">
      <p className="font-semibold text-ink text-xs">{title}</p>
      <ResultTable result={textResult(columns, rows, count)} label={title} bare />
    </div>
  );
}

/** The rows that a try's commits added and removed. */
export function RowChanges({ attempt }: { attempt: TryHistory }) {
  const t = useTranslations("dag.rows");
  return (
    <Capped items={changesOf(attempt)}>
      {({ change: { table, columns, added, addedRows, removed, removedRows } }) => (
        <>
          <Sample
            title={t("removed", { table, count: removed })}
            columns={columns}
            rows={removedRows}
            count={removed}
          />
          <Sample title={t("added", { table, count: added })} columns={columns} rows={addedRows} count={added} />
        </>
      )}
    </Capped>
  );
}
