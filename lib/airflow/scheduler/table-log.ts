import type { TableDiff } from "../warehouse/table-diff";
import type { Cluster } from "./cluster";
import type { TaskInstance } from "./task-instance";

/** Puts row counts and row changes in the log, if the setup asks for them. */
export class TableLog {
  /** The task whose commits the next `flush` will find. Each turn of a process ends in a flush, so one is enough. */
  author: TaskInstance | undefined;
  private rowCounts: Map<string, number> | null = null;

  constructor(private readonly cluster: Cluster) {}

  /** Also finds what was written between two actions, as from the SQL tab. */
  survey(): void {
    if (this.cluster.setup.observeTables) this.count(this.cluster.warehouse.survey());
  }

  /** Records what has been committed since the last look, as the work of the author if there is one. */
  flush(): void {
    const { author } = this;
    if (!this.cluster.setup.observeTables) return;
    const found = this.cluster.warehouse.changes();
    const changes = found
      .filter(({ added, removed }) => added.count + removed.count > 0)
      .map(({ table, columns, added, removed }) => ({
        table,
        columns,
        added: added.count,
        removed: removed.count,
        addedRows: added.rows,
        removedRows: removed.rows,
      }));
    if (author && changes.length > 0) this.cluster.report(author, { kind: "rows", changes });
    this.count(found);
  }

  private count(changes: TableDiff[]): void {
    const before = this.rowCounts;
    if (before && changes.every(({ table, rowCount }) => before.get(table) === rowCount)) return;
    const after = new Map(before);
    for (const { table, rowCount } of changes) {
      if (rowCount === null) after.delete(table);
      else after.set(table, rowCount);
    }
    this.rowCounts = after;
    this.cluster.emit({ type: "tables", rowCounts: Object.fromEntries(after) });
  }
}
