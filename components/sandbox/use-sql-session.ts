import { use, useEffect, useRef, useState } from "react";
import type { ConsoleSandbox } from "@/lib/lab/lab";
import type { CopyFiles, ScriptResult, TransactionState } from "@/lib/sql/results";
import { CopyFilesContext } from "./copy-files";

/** Rows kept of each result. The rest are counted, and never leave the worker. */
export const MAX_ROWS = 1000;

export type SqlCommand = { kind: "run"; script: string } | { kind: "reset" };

export type SqlOutcome =
  | { kind: "ran"; script: string; result: ScriptResult }
  | { kind: "reset" }
  | { kind: "failed"; error: unknown; command: SqlCommand };

interface SessionState {
  busy: SqlCommand["kind"] | null;
  outcome: SqlOutcome | null;
  transaction: TransactionState;
  /** How many commands have ended. */
  count: number;
}

async function carryOut(
  sandbox: ConsoleSandbox,
  command: SqlCommand,
  filesOf?: (script: string) => CopyFiles,
): Promise<SqlOutcome> {
  try {
    if (command.kind === "run") {
      const { script } = command;
      return {
        kind: "ran",
        script,
        result: await sandbox.run(script, { maxRows: MAX_ROWS, files: filesOf?.(script) }),
      };
    }
    await sandbox.reset();
    return { kind: "reset" };
  } catch (error) {
    return { kind: "failed", error, command };
  }
}

function transactionAfter(outcome: SqlOutcome, before: TransactionState): TransactionState {
  if (outcome.kind === "ran") return outcome.result.transaction;
  // A call that failed leaves no trace in the database.
  return outcome.kind === "reset" ? "idle" : before;
}

/** Sends one command at a time to a sandbox, and holds what the last one gave. */
export function useSqlSession(sandbox: ConsoleSandbox | null, onSettled?: (outcome: SqlOutcome) => void) {
  const [state, setState] = useState<SessionState>({ busy: null, outcome: null, transaction: "idle", count: 0 });
  const filesOf = use(CopyFilesContext);
  // State lags by a render, in which a second press could slip through.
  const sending = useRef(false);

  // A new sandbox comes with a new connection.
  useEffect(() => {
    setState((before) => (before.transaction === "idle" ? before : { ...before, transaction: "idle" }));
  }, [sandbox]);

  async function send(command: SqlCommand) {
    if (!sandbox || sending.current) return;
    sending.current = true;
    setState((before) => ({ ...before, busy: command.kind }));
    const outcome = await carryOut(sandbox, command, filesOf);
    sending.current = false;
    setState(({ transaction, count }) => ({
      busy: null,
      outcome,
      transaction: transactionAfter(outcome, transaction),
      count: count + 1,
    }));
    onSettled?.(outcome);
  }

  return { ...state, send };
}
