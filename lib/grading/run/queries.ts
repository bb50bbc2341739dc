import type { Sandbox } from "@/lib/lab/lab";
import { MAX_CHECKED_ROWS } from "../limits";
import type { Finding } from "../report";
import { findingOf, resultTable, unreadable } from "../table";
import { fillTemplate } from "../template";
import { Faulted } from "./stage";

/** Runs an author's query on the current connection. */
export async function query(sandbox: Sandbox, sql: string, ds: string): Promise<Finding> {
  const { statements, error } = await sandbox.run(fillTemplate(sql, ds), { maxRows: MAX_CHECKED_ROWS });
  const result = statements.findLast(({ columns }) => columns !== null);
  if (error || !result) return unreadable(error ?? { code: "02000", message: "The check is not a query." });
  return findingOf(resultTable(result));
}

/** Runs a scenario's own SQL, and leaves a new connection. */
export async function changeData(sandbox: Sandbox, sql: string, ds: string): Promise<void> {
  const { error } = await sandbox.run(fillTemplate(sql, ds), { maxRows: 0 });
  await sandbox.reconnect();
  if (error) throw new Faulted({ kind: "step-failed", message: error.message });
}
