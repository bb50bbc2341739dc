import { useCallback, useState } from "react";
import { useLabCall } from "@/components/sandbox/use-lab-call";
import type { Sandbox } from "@/lib/lab/lab";
import type { TableInfo, TablePreview } from "@/lib/sql/results";
import type { Plan } from "@/lib/sql/session-plan";
import type { SessionsState, SessionsStore } from "./sessions-store";

const PREVIEW_ROWS = 50;

interface Seen {
  /** The tables that any session sees. */
  tables: string[];
  table: string | undefined;
  /** By session. One that does not see the table has none. `rowCount` counts the whole table. */
  views: ReadonlyMap<string, TablePreview>;
}

export interface TableViews extends Partial<Seen> {
  choose: (table: string) => void;
  waiting: boolean;
  error: unknown;
  retry: () => void;
}

/** The table that the script names first, or else one that has rows. */
function mainTable(tables: TableInfo[], { steps }: Plan): TableInfo | undefined {
  const words = steps.flatMap(({ sql }) => sql.toLowerCase().match(/[\p{L}\p{N}_$]+/gu) ?? []);
  const byName = new Map(tables.map((table) => [table.name.toLowerCase(), table]));
  return byName.get(words.find((word) => byName.has(word)) ?? "") ?? tables.find((each) => each.rowCount) ?? tables[0];
}

/** A view is left out, since reading it can take any time and this is done after every step. */
async function look(sandbox: Sandbox, plan: Plan, wanted: string | undefined): Promise<Seen> {
  const lists = await Promise.all(plan.names.map((name) => sandbox.tables(name)));
  const all = lists.flat().filter(({ kind }) => kind === "table");
  const table = (all.find(({ sqlName }) => sqlName === wanted) ?? mainTable(all, plan))?.sqlName;
  const views = await Promise.all(
    plan.names.flatMap((name, index) => {
      const rowCount = lists[index]?.find(({ sqlName }) => sqlName === table)?.rowCount;
      if (table === undefined || typeof rowCount !== "number") return [];
      return sandbox.preview(table, PREVIEW_ROWS, name).then((view) => [name, { ...view, rowCount }] as const);
    }),
  );
  return { tables: [...new Set(all.map(({ sqlName }) => sqlName))], table, views: new Map(views) };
}

/** What each session sees of one table, read again after every change. Nothing is read until it is `wanted`. */
export function useTableViews(store: SessionsStore, state: SessionsState, wanted: boolean, first?: string): TableViews {
  const [chosen, choose] = useState(first);
  const read = useCallback(
    async () => (wanted ? look(store.sandbox, store.plan, chosen) : undefined),
    [store, wanted, chosen],
  );
  const { value, waiting, error, retry } = useLabCall(read, state.revision);
  return { ...value, choose, waiting: wanted && waiting, error, retry };
}
