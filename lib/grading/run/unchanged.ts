import type { Sandbox } from "@/lib/lab/lab";
import type { Unchanged } from "../definition/checks";
import { digest } from "../digest";
import { compareRows } from "../table";
import { fillTemplate } from "../template";
import { query } from "./queries";
import { Faulted } from "./stage";

const rowsOf = (item: Unchanged) => (typeof item === "string" ? `TABLE ${item}` : item.sql.replace(/;\s*$/, ""));

/** Summed in the database, since carrying a large table out after every crash would cost more than all the rest. */
const fingerprintOf = (item: Unchanged) =>
  `SELECT count(*), sum(pg_catalog.hashtextextended(ROW(kept.*)::text, 0)) FROM (${rowsOf(item)}\n) AS kept`;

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

  /** `goBack` brings back the data that `before` was taken from. It is called only to show what has changed. */
  async verify(before: string[], goBack: () => Promise<void>): Promise<void> {
    const now = await this.fingerprints();
    const index = now.findIndex((print, at) => print !== before[at]);
    const item = this.items[index];
    if (item === undefined) return;
    const actual = (await query(this.sandbox, rowsOf(item), this.ds)).detail;
    await goBack();
    const expected = (await query(this.sandbox, rowsOf(item), this.ds)).detail;
    const error = actual?.error ?? expected?.error;
    const difference = expected && actual && error === undefined ? compareRows(expected.table, actual.table) : null;
    throw new Faulted({ kind: "changed", index, digest: digest(now), difference, error });
  }
}
