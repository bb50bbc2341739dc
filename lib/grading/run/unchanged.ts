import type { Sandbox } from "@/lib/lab/lab";
import type { Unchanged } from "../definition/checks";
import { digest } from "../digest";
import { MAX_CHECKED_ROWS } from "../limits";
import type { Fault, Table } from "../report";
import { compareRows } from "../row-difference";
import { unmatchedRows } from "../table";
import { fillTemplate } from "../template";
import { query } from "./queries";
import { Faulted } from "./stage";

const rowsOf = (item: Unchanged) => (typeof item === "string" ? `TABLE ${item}` : item.sql.replace(/;\s*$/, ""));

const HASH = "pg_catalog.hashtextextended(ROW(kept.*)::text, 0)";
/** Rows are sorted into this many parts by their hash, and only the parts that differ are read. */
const PARTS = 4096;
const PART = `${HASH} & ${PARTS - 1}`;

const from = (item: Unchanged) => `FROM (${rowsOf(item)}\n) AS kept`;

/** The way back to the data before a step, and forward again. They are taken only to show what has changed. */
interface Ways {
  back(): Promise<unknown>;
  forward(): Promise<unknown>;
}

/** Summed in the database, since carrying a large table out after every crash would cost more than all the rest. */
const fingerprintOf = (item: Unchanged) => `SELECT count(*), sum(${HASH}) ${from(item)}`;

/** Watches what must not change. It needs no expected values: the data before the run is the standard. */
export class Guard {
  constructor(
    private readonly sandbox: Sandbox,
    private readonly items: Unchanged[],
    private readonly ds: string,
  ) {}

  /** One script for all, since a trip to the worker costs as much as a small query. */
  async fingerprints(items = this.items): Promise<string[]> {
    if (items.length === 0) return [];
    const { statements, error } = await this.sandbox.run(fillTemplate(items.map(fingerprintOf).join(";"), this.ds));
    const prints = statements.map(({ rows }) => rows.join());
    return error ? [...prints, error.code, ...(await this.fingerprints(items.slice(prints.length + 1)))] : prints;
  }

  async verify(before: string[], ways: Ways): Promise<void> {
    const now = await this.fingerprints();
    const index = now.findIndex((print, at) => print !== before[at]);
    const item = this.items[index];
    if (item !== undefined)
      throw new Faulted({ kind: "changed", index, digest: digest(now), ...(await this.evidence(item, ways)) });
  }

  private async evidence(item: Unchanged, { back, forward }: Ways): Promise<Evidence> {
    const read = async (sql: string) => (await query(this.sandbox, sql, this.ds)).detail;
    const readParts = () => read(`SELECT ${PART}, count(*), sum(${HASH}) ${from(item)} GROUP BY 1`);
    const after = await readParts();
    await back();
    const before = await readParts();
    const error = after?.error ?? before?.error;
    if (!before || !after || error !== undefined) return { difference: null, error };

    const { parts, isPartial } = differingParts(before.table, after.table);
    const readRows = () => read(`SELECT * ${from(item)} WHERE ${PART} = ANY ('{${parts.join()}}')`);
    const expected = await readRows();
    await forward();
    const actual = await readRows();
    if (!expected || !actual) return { difference: null };
    return { difference: { ...compareRows(expected.table, actual.table), ...(isPartial && { isPartial }) } };
  }
}

type Evidence = Pick<Extract<Fault, { kind: "changed" }>, "difference" | "error">;

/** As many of them as can be read at once. */
function differingParts(before: Table, after: Table): { parts: string[]; isPartial: boolean } {
  const sizes = new Map<string, number>();
  for (const [table, other] of [
    [before, after],
    [after, before],
  ] as const) {
    for (const at of unmatchedRows(table, other)) {
      const [part, count] = table.rows[at] ?? [];
      sizes.set(String(part), Math.max(sizes.get(String(part)) ?? 0, Number(count)));
    }
  }
  let rows = 0;
  const parts = [...sizes]
    .sort(([a], [b]) => Number(a) - Number(b))
    .filter(([, size], index) => {
      rows += size;
      return index === 0 || rows <= MAX_CHECKED_ROWS;
    });
  return { parts: parts.map(([part]) => part), isPartial: parts.length < sizes.size };
}
