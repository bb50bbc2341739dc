import { useCallback, useState } from "react";
import { useLabCall } from "@/components/sandbox/use-lab-call";
import type { Sandbox } from "@/lib/lab/lab";
import type { TableInfo, TablePreview } from "@/lib/sql/results";
import type { SessionPlan } from "@/lib/sql/session-plan";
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
function mainTable(tables: TableInfo[], { steps }: SessionPlan): TableInfo | undefined {
  const words = steps.flatMap(({ sql }) => sql.toLowerCase().match(/[\p{L}\p{N}_$]+/gu) ?? []);
  const byName = new Map(tables.map((table) => [table.name.toLowerCase(), table]));
  return byName.get(words.find((word) => byName.has(word)) ?? "") ?? tables.find((each) => each.rowCount) ?? tables[0];
}

/** The same in every session, which a `sqlName` is not: that depends on the session's `search_path`. */
const nameOf = ({ schema, name }: TableInfo): string => (schema === "public" ? name : `${schema}.${name}`);

/** A view is left out, since reading it can take any time and this is done after every step. */
async function look(sandbox: Sandbox, plan: SessionPlan, wanted: string | undefined): Promise<Seen> {
  const lists = await Promise.all(plan.names.map((name) => sandbox.tables(name)));
  const all = lists.flat().filter(({ kind }) => kind === "table");
  const chosen = all.find((each) => nameOf(each) === wanted) ?? mainTable(all, plan);
  const table = chosen && nameOf(chosen);
  const views = await Promise.all(
    plan.names.flatMap((name, index) => {
      const own = lists[index]?.find((each) => nameOf(each) === table);
      if (!own || own.rowCount === null) return [];
      const { sqlName, rowCount } = own;
      return sandbox.preview(sqlName, PREVIEW_ROWS, name).then((view) => [name, { ...view, rowCount }] as const);
    }),
  );
  return { tables: [...new Set(all.map(nameOf))], table, views: new Map(views) };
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
