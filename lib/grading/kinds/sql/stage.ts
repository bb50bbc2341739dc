import { parseInstant } from "@/lib/airflow/time";
import { MAX_CHECKED_ROWS } from "@/lib/grading/limits";
import type { CrashPoint, Findings, OverlapPoint } from "@/lib/grading/report";
import { CRASH_EVERY_STATEMENT_UP_TO, firstWord, innerCommits } from "@/lib/grading/run/crash-points";
import { query } from "@/lib/grading/run/queries";
import { Faulted, type FinishedRun, type Overlapped, type Stage } from "@/lib/grading/run/stage";
import { hasOverlap, type Run } from "@/lib/grading/scenarios/playbook";
import { findingOf, resultTable } from "@/lib/grading/table";
import { fillTemplate, unfilledPlaceholder, unquotedPlaceholder } from "@/lib/grading/template";
import type { Lab, Sandbox } from "@/lib/lab/lab";
import { lineOfError, type ScriptOptions, type ScriptResult, type StatementResult } from "@/lib/sql/results";
import { lineAt } from "@/lib/text/line-at";
import { holdAt, overlapPointsOf, overlapped } from "./overlap";
import { type SqlPlan, type SqlSetting, sandboxOptions } from "./plan";
import { inUsualStyle } from "./usual-style";

export class SqlStage implements Stage {
  readonly checksEachRun = true;
  /** The last result that the latest run gave. */
  result: StatementResult | undefined;
  readonly sandbox: Sandbox;

  /** Without `graded` the code is only watched, and nothing that it does is a fault, not even an error. */
  constructor(
    lab: Lab,
    setting: SqlSetting,
    private readonly code: string,
    private readonly graded?: SqlPlan,
  ) {
    const secondBackend = hasOverlap(graded?.scenarios);
    this.sandbox = lab.sandbox({ ...sandboxOptions(setting), secondBackend, durable: false });
  }

  load(): Promise<void> {
    return this.sandbox.reconnect();
  }

  reset(): Promise<void> {
    return this.sandbox.reset();
  }

  async run(step: Run): Promise<FinishedRun> {
    const script = fillTemplate(this.code, step.run);
    const crash = step.crashAfter === undefined ? undefined : { statement: step.crashAfter };
    const { statements, error, transaction } = await this.send(step, script, crash);
    this.result = statements.findLast(({ columns }) => columns !== null);
    if (!this.graded) return { refused: false, crashPoints: [], overlapPoints: [] };

    const outcome = step.outcome ?? "succeeds";
    if (error && outcome === "succeeds") throw sqlFault(this.code, script, error);
    if (!error && outcome === "fails") throw new Faulted({ kind: "no-error" });
    if (!error && transaction !== "idle") throw new Faulted({ kind: "open-transaction" });
    if (this.graded.kind === "sql-query") {
      if (!this.result) throw new Faulted({ kind: "no-result" });
      this.result = await inUsualStyle(this.sandbox, this.result, statements);
    }
    const sent = statements.filter(({ from }, index) => from !== statements[index - 1]?.from);
    return {
      refused: error !== null && outcome === "either",
      crashPoints: crashPointsOf(script, sent),
      overlapPoints: overlapPointsOf(script, sent),
    };
  }

  async crash(step: Run, { statement, commit }: CrashPoint): Promise<void> {
    await this.send(step, fillTemplate(this.code, step.run), statement === null ? undefined : { statement, commit });
  }

  async rerun(step: Run): Promise<void> {
    await this.run(step);
  }

  async overlap({ run, now }: Run, point: OverlapPoint): Promise<Overlapped> {
    if (now !== undefined) await this.sandbox.setClock(parseInstant(now));
    const script = fillTemplate(this.code, run);
    return overlapped(script, point, await this.sandbox.overlap(script, holdAt(point)));
  }

  act(): Promise<void> {
    return Promise.reject(new Error("A SQL exercise has no scheduler to act on."));
  }

  async look(checks: string[], ds: string): Promise<Findings> {
    const found: Findings = {};
    for (const name of checks) {
      const check = this.graded?.kind === "sql-load" ? this.graded.checks[name] : undefined;
      if (check) found[name] = await query(this.sandbox, check.sql, ds);
      else if (this.graded?.kind === "sql-query" && this.result)
        found[name] = findingOf(resultTable(this.result), this.graded);
    }
    return found;
  }

  /** Each run has a connection of its own, so checks never see its uncommitted rows, temporary tables or settings. */
  private async send({ now, overlap }: Run, script: string, crash: ScriptOptions["crash"]): Promise<ScriptResult> {
    if (now !== undefined) await this.sandbox.setClock(parseInstant(now));
    const maxRows = this.graded?.kind === "sql-load" ? 0 : MAX_CHECKED_ROWS;
    const result = await this.sandbox.run(script, { maxRows, crash, oneSession: true, listInner: overlap });
    await this.sandbox.reconnect();
    return result;
  }
}

function sqlFault(code: string, script: string, error: NonNullable<ScriptResult["error"]>): Faulted {
  const line = lineOfError(script, error);
  return new Faulted({
    kind: "sql-error",
    code: error.code,
    message: error.message,
    hint: [error.detail, error.hint].filter(Boolean).join(" ") || undefined,
    line,
    unquoted: unquotedPlaceholder(code.split("\n")[line - 1] ?? "") ?? undefined,
    placeholder: unfilledPlaceholder(script.slice(error.from, error.to)) ?? undefined,
  });
}

function crashPointsOf(script: string, statements: StatementResult[]): CrashPoint[] {
  const chosen = [...statements.entries()].filter(
    ([index, { commits }]) => statements.length <= CRASH_EVERY_STATEMENT_UP_TO || commits > 0 || index === 0,
  );
  let committed = 0;
  return chosen.flatMap(([index, { from, to, commits }]) => {
    const statement = index + 1;
    if (commits > 0) committed = statement;
    const point = { statement, committed, command: firstWord(script.slice(from, to)), line: lineAt(script, from) };
    return [...innerCommits(commits).map((commit) => ({ ...point, commit })), point];
  });
}
