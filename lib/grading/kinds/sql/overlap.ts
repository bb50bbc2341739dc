import type { OverlapPoint, ReportedTurn } from "@/lib/grading/report";
import { firstWord } from "@/lib/grading/run/crash-points";
import { briefly, isWait } from "@/lib/grading/run/interleaving";
import type { Overlapped } from "@/lib/grading/run/stage";
import { EXPLICIT_COMMIT, type Hold, type OverlapTurn } from "@/lib/sql/overlap";
import { lineOfError, type StatementResult } from "@/lib/sql/results";

const CHOICE = /\b(IF|CASE|WHILE|EXIT)\b/i;

/** The plainer points come first, so that feedback tells one of them if it can. */
export function overlapPointsOf(script: string, results: StatementResult[]): OverlapPoint[] {
  const sleeps = results.reduce((sum, result) => sum + (result.sleeps ?? 0), 0) || undefined;
  const statements = results.map(({ from, to, commits, inner = [] }, index) => {
    const command = firstWord(script.slice(from, to));
    const implicit = EXPLICIT_COMMIT.test(command) ? 0 : commits;
    return { point: { statement: index + 1, command, sleeps }, implicit, inner };
  });
  const between = statements.flatMap(({ point, implicit }) => [
    ...Array.from({ length: implicit }, (_, index) => ({ ...point, commit: index + 1 })),
    // After its last statement a run is over. That is a point only for a script that would have none.
    ...(point.statement < statements.length || (statements.length === 1 && implicit === 0) ? [point] : []),
  ]);
  // Two blocks can each take a weak lock before either asks for a stronger one. The first entry is the block itself.
  const within = statements.flatMap(({ point, inner }) => inner.slice(1).map((one) => ({ ...point, inner: one })));
  // Only taking turns lets both runs look before either acts, where the second would otherwise run through.
  const starts = [
    ...(statements.length > 1 ? [{ statement: 1, command: "", sleeps }] : []),
    ...(CHOICE.test(script) ? within : []),
  ];
  const inTurns = starts.map((point) => ({ ...point, inTurns: true }));
  return [...between, ...within, ...inTurns];
}

export function holdAt({ statement, commit, inner, inTurns, sleeps }: OverlapPoint): Hold {
  return { statement, inTurns, sleeps, pauseBeforeCommit: commit, pauseBeforeInner: inner?.number };
}

export function overlapped(script: string, { inner }: OverlapPoint, taken: OverlapTurn[]): Overlapped {
  const turns = taken.map((turn): ReportedTurn => {
    const { run, event, from, to } = turn;
    const told = { run, event, sql: briefly(script.slice(from, to)) };
    if (turn.event === "waiting") return { ...told, lock: turn.lock };
    if (turn.event === "held") return { ...told, line: turn.isInner ? inner?.line : undefined };
    if (turn.event === "done") return { ...told, reply: turn.tag };
    return turn.event === "failed" ? { ...told, reply: turn.error.message } : told;
  });
  const failed = taken.find((turn) => turn.event === "failed");
  if (!failed) return { turns, fault: turns.slice(-1).some(isWait) ? { kind: "stuck" } : undefined };
  const { run, error, from } = failed;
  const line = lineOfError(script, { ...error, from });
  return { turns, fault: { kind: "overlap-error", run, code: error.code, message: error.message, line } };
}
