import type { Action } from "@/lib/airflow/actions";
import type { ScriptRequest, ScriptRun } from "@/lib/airflow/scripts/contract";
import { requestOf } from "@/lib/airflow/scripts/invocation";
import { besideScript } from "@/lib/airflow/scripts/setup";
import { lineInFile } from "@/lib/grading/code";
import type { ScriptCheck } from "@/lib/grading/definition/script-checks";
import { MAX_CHECKED_CHARACTERS, TIME_LIMIT_MS } from "@/lib/grading/limits";
import { gradingData } from "@/lib/grading/plan";
import type { CrashPoint, Fault, Finding, Findings } from "@/lib/grading/report";
import { query } from "@/lib/grading/run/queries";
import { Faulted, type FinishedRun, type Overlapped, type Stage } from "@/lib/grading/run/stage";
import { BROKEN_CODE } from "@/lib/grading/scenarios/broken-code";
import type { Run } from "@/lib/grading/scenarios/playbook";
import { findingOf, textTable } from "@/lib/grading/table";
import { fillTemplate } from "@/lib/grading/template";
import type { DagSession, Lab } from "@/lib/lab/lab";
import { crashAt, crashPointsOf } from "./crashes";
import { fileFinding, linesFinding } from "./file-finding";
import { fileNameOf, invocationOf, type PythonPlan, setupOf } from "./plan";
import { valueFinding } from "./value-finding";

export class PythonStage implements Stage {
  readonly checksEachRun = false;
  readonly sandbox: DagSession;
  private last: ScriptRun | undefined;

  constructor(
    lab: Lab,
    private readonly plan: PythonPlan,
    private readonly code: string,
  ) {
    const options = { dataset: plan.dataset, prepare: gradingData(plan), durable: false };
    this.sandbox = lab.dagSession({ ...options, setup: setupOf(plan), timeLimitMs: TIME_LIMIT_MS.python });
  }

  async load(): Promise<void> {
    await this.sandbox.files(0);
  }

  async reset(): Promise<void> {
    this.last = undefined;
    await this.sandbox.reset();
  }

  async run(step: Run): Promise<FinishedRun> {
    const run = await this.start(step);
    const fault = faultOf(step, run, fileNameOf(this.plan));
    if (fault) throw new Faulted(fault);
    return { refused: false, crashPoints: step.crash ? crashPointsOf(run.effects) : [], overlapPoints: [] };
  }

  overlap(): Promise<Overlapped> {
    return Promise.reject(new Error("A Python exercise's runs cannot be made to overlap."));
  }

  async crash(step: Run, point: CrashPoint): Promise<void> {
    await this.start(step, crashAt(point));
  }

  async rerun(step: Run): Promise<void> {
    await this.run(step);
  }

  async act(action: Action): Promise<void> {
    await this.sandbox.act(action);
  }

  async look(checks: string[], ds: string): Promise<Findings> {
    const found: Findings = {};
    for (const name of checks) {
      const check = this.plan.checks[name];
      if (check) found[name] = await this.find(check, ds);
    }
    return found;
  }

  private async start(step: Run, crash?: ScriptRequest["crash"]): Promise<ScriptRun> {
    const request = requestOf(step.script ?? invocationOf(this.plan, step.run), this.code);
    this.last = await this.sandbox.runPython({ ...request, crash });
    return this.last;
  }

  private async find(check: ScriptCheck, ds: string): Promise<Finding> {
    const { ending, printed = "", hasLostChanges } = this.last ?? {};
    if ("sql" in check) {
      const { detail, ...finding } = await query(this.sandbox, check.sql, ds);
      const isForgotten = hasLostChanges && ending?.kind === "finished";
      return { ...finding, detail: detail && isForgotten ? { ...detail, isUncommitted: true } : detail };
    }
    if ("returns" in check) {
      const value = ending?.kind === "finished" ? ending.returned?.value : undefined;
      return valueFinding(value ?? { type: "NoneType", text: "None" }, check);
    }
    if ("prints" in check) {
      const lines = printed === "" ? [] : printed.replace(/\n$/, "").split("\n");
      return linesFinding(
        lines.map((line) => line.trimEnd()),
        check.anyOrder,
      );
    }
    if ("file" in check) {
      const path = fillTemplate(check.file, ds);
      const files = await this.sandbox.files(MAX_CHECKED_CHARACTERS, path);
      const file = files.find((one) => besideScript(one.path) === besideScript(path));
      return fileFinding(file, check);
    }
    const files = await this.sandbox.files(0, fillTemplate(check.files, ds).replace(/\/*$/, "/"));
    return findingOf(
      textTable(
        ["file"],
        files.map(({ path }) => [path]),
      ),
    );
  }
}

/** What is wrong with the way that a run ended. */
function faultOf({ raises, mentions, outcome }: Run, { ending }: ScriptRun, fileName: string): Fault | undefined {
  const mustFail = raises !== undefined || outcome === "fails";
  if (ending.kind === "killed") return undefined;
  if (ending.kind === "finished") {
    return mustFail ? { kind: "not-raised", expected: raises, returned: ending.returned?.shown } : undefined;
  }
  if (ending.kind === "exited") {
    const isMeant = mustFail && ending.status !== 0 && (raises ?? "SystemExit") === "SystemExit";
    return isMeant ? undefined : { kind: "exited", status: ending.status, expected: raises };
  }
  const { type, message, traceback, refused } = ending.error;
  const isOwn = !refused && !BROKEN_CODE.has(type);
  const isRightClass = raises === undefined ? mustFail && isOwn : !refused && ending.classes.includes(raises);
  const isMentioned = mentions === undefined || message.toLowerCase().includes(mentions.toLowerCase());
  if (isRightClass && isMentioned) return undefined;
  const wanted = isRightClass ? { mentions } : { expected: isOwn ? raises : undefined };
  return { kind: "raised", type, message, traceback, line: lineInFile(ending.error, fileName), ...wanted };
}
