import { clsx } from "clsx";
import { Table2 } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useMemo } from "react";
import type { LabEvent } from "@/lib/airflow/events";
import { Group } from "./group";
import { useLab } from "./session/lab-context";
import type { LabState } from "./session/lab-state";

/** The tables that tasks have written, or whose size has changed, in the order in which that first happened. */
function touchedTables(events: readonly LabEvent[]): string[] {
  const touched = new Set<string>();
  let first: Record<string, number> | undefined;
  for (const event of events) {
    if (event.type === "activity" && event.activity.kind === "rows") {
      for (const { table } of event.activity.changes) touched.add(table);
    } else if (event.type === "tables") {
      first ??= event.rowCounts;
      for (const [table, count] of Object.entries(event.rowCounts)) if (first[table] !== count) touched.add(table);
    }
  }
  return [...touched];
}

/** Each table's row count at the instant that is shown, with those that the DAG writes first. Pinned ones hide the idle rest. */
export function RowCounts({ state, pinned = [] }: { state: LabState; pinned?: readonly string[] }) {
  const t = useTranslations("dag.counts");
  const format = useFormatter();
  const { history, present } = useLab();
  const touched = useMemo(() => touchedTables(state.events), [state.events]);
  const counts = new Map(Object.entries((history === present && state.countsByHand) || history.rowCounts));
  const leading = new Set([...pinned, ...touched]);
  const known = state.events.length > 0 || state.countsByHand !== null;
  const others = pinned.length > 0 ? [] : counts.keys();
  const tables = [...new Set([...leading, ...others])].filter((table) => !known || counts.has(table));

  return (
    <Group
      label={t("label")}
      scrolls
      className="relative flex h-11 shrink-0 items-center gap-1.5 overflow-x-auto whitespace-nowrap border-b px-3 text-muted text-xs -outline-offset-2"
    >
      <Table2 className="size-3.5" />
      <span className="mr-1">{tables.length > 0 ? t("rows") : known ? t("none") : t("later")}</span>
      {tables.map((table) => {
        const count = counts.get(table);
        const leads = leading.has(table);
        return (
          <span
            key={table}
            className={clsx(
              "flex items-baseline gap-1.5 rounded-control px-2 py-0.5",
              leads && "bg-accent-soft text-ink",
            )}
          >
            <span className="font-mono">{table}</span>{" "}
            <span className={clsx("font-semibold tabular-nums", leads && "text-accent text-base")}>
              {count === undefined ? "—" : format.number(count)}
            </span>
          </span>
        );
      })}
    </Group>
  );
}
