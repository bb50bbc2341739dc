import type { Sandbox } from "@/lib/lab/lab";
import type { TableInfo } from "@/lib/sql/results";
import { deletedRows, type SeenRows, seenRows } from "@/lib/sql/seen-rows";
import type { SessionPlan } from "@/lib/sql/session-plan";

const PREVIEW_ROWS = 50;
/** No session can have this name, so it sees what is committed. */
const NEWCOMER = "";

export interface Seen {
  /** The tables and views that any session sees. */
  tables: string[];
  table: string | undefined;
  /** By session. One that does not see the table has none. */
  views: ReadonlyMap<string, SeenRows>;
}

/** The table that the script names first, or else one that has rows. Never a view, which can take any time to read. */
function mainTable(all: TableInfo[], { steps }: SessionPlan): TableInfo | undefined {
  const tables = all.filter(({ kind }) => kind === "table");
  const words = steps.flatMap(({ sql }) => sql.toLowerCase().match(/[\p{L}\p{N}_$]+/gu) ?? []);
  const byName = new Map(tables.map((table) => [table.name.toLowerCase(), table]));
  return byName.get(words.find((word) => byName.has(word)) ?? "") ?? tables.find((each) => each.rowCount) ?? tables[0];
}

/** The same in every session, which a `sqlName` is not: that depends on the session's `search_path`. */
const nameOf = ({ schema, name }: TableInfo): string => (schema === "public" ? name : `${schema}.${name}`);

/** What each session sees of one table. If a view cannot be read, `error` says why, and another can still be chosen. */
export async function readViews(
  sandbox: Sandbox,
  plan: SessionPlan,
  wanted: string | undefined,
  limit: number = PREVIEW_ROWS,
): Promise<Seen & { error?: unknown }> {
  const [open, ...lists] = await Promise.all([sandbox.sessions(), ...plan.names.map((name) => sandbox.tables(name))]);
  const all = lists.flat();
  const chosen = all.find((each) => nameOf(each) === wanted) ?? mainTable(all, plan);
  const table = chosen && nameOf(chosen);
  const listed = { tables: [...new Set(all.map(nameOf))], table };
  const lookOf = (session: string) => (sql: string) => sandbox.look(sql, session);
  const sights = plan.names.flatMap((name, index) => {
    const own = lists[index]?.find((each) => nameOf(each) === table);
    const session = open.find((each) => each.name === name);
    const isInTransaction = session?.transaction === "open" || Boolean(session?.waiting);
    return own ? [{ name, table: own, look: lookOf(name), isInTransaction }] : [];
  });

  try {
    // A table that only one session sees may not be committed yet.
    const writers = sights.length > 1 ? sights.filter(({ isInTransaction }) => isInTransaction) : [];
    const committed = sights.find(({ isInTransaction }) => !isInTransaction)?.look ?? lookOf(NEWCOMER);
    const deleted = await deletedRows(committed, writers);
    const views = sights.map(async (sight) => [sight.name, await seenRows(sight, limit, deleted)] as const);
    return { ...listed, views: new Map(await Promise.all(views)) };
  } catch (error) {
    return { ...listed, views: new Map(), error };
  }
}
