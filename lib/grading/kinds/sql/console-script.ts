import { parseInstant } from "@/lib/airflow/time";
import type { OverlapPoint } from "@/lib/grading/report";
import type { SandboxOptions } from "@/lib/lab/lab";
import type { OverlapTurn } from "@/lib/sql/overlap";
import { type SqlSetting, sandboxOptions } from "./plan";
import type { SqlMove } from "./replay";

const SESSIONS = { 1: "first", 2: "second" };

/** Comments for the statements that the answer does not have, in the reader's language. */
export interface ConsoleNotes {
  commitsItself: string;
  connectionCloses: string;
}

/**
 * An interleaving as a script with `\session` lines, which a person can step through. Null if it needs a stop inside a
 * statement, which no console can make.
 */
export function consoleScript(
  script: string,
  point: OverlapPoint,
  turns: OverlapTurn[],
  notes: ConsoleNotes,
): string | null {
  const sqlOf = ({ from, to }: OverlapTurn) => script.slice(from, to);
  const held = turns.find(({ event }) => event === "held");
  // In a transaction block, a statement may not commit by itself.
  const isInside =
    held && (point.inner || point.inTurns || /\b(COMMIT|ROLLBACK|CALL|VACUUM|CONCURRENTLY)\b/i.test(sqlOf(held)));
  if (isInside || turns.some(({ event }) => event === "looping")) return null;

  const keepsLocks = /advisory_lock/i.test(script);
  const statementsOf = (turn: OverlapTurn, index: number): string[] => {
    const isSame = (other: OverlapTurn) => other.run === turn.run && other.statement === turn.statement;
    // The semicolon may have to stand below a comment.
    const sql = sqlOf(turn).replace(/(?<!;)$/, "\n;");
    const sent = turns.findIndex(isSame) === index ? [sql] : [];
    if (turn === held) return [`-- ${notes.commitsItself}\nBEGIN;`, ...sent];
    if (turn.event === "waiting") return sent;
    if (held && isSame(held)) sent.push("COMMIT;");
    if (turn.event === "failed") sent.push("ROLLBACK;");
    const isLast = turns.findLastIndex(({ run }) => run === turn.run) === index;
    return isLast && keepsLocks ? [...sent, `-- ${notes.connectionCloses}\nSELECT pg_advisory_unlock_all();`] : sent;
  };
  const steps = turns.flatMap((turn, index) => statementsOf(turn, index).map((sql) => ({ run: turn.run, sql })));
  return steps
    .map(({ run, sql }, index) => (run === steps[index - 1]?.run ? sql : `\\session ${SESSIONS[run]}\n${sql}`))
    .join("\n");
}

/** The database as it stands just before `move`. `DISCARD ALL` does for each earlier one what a new connection would. */
export function consoleSetting(
  plan: SqlSetting,
  earlier: SqlMove[],
  move: SqlMove,
): Pick<SandboxOptions, "dataset" | "prepare" | "clock"> {
  const { dataset, prepare = "", clock } = sandboxOptions(plan);
  const now = [...earlier, move].findLast((one) => one.now)?.now;
  return {
    dataset,
    prepare: [prepare, ...earlier.map(({ sql }) => sql)].join("\n;\nDISCARD ALL;\n"),
    clock: now ? parseInstant(now) : clock,
  };
}
