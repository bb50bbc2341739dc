import type { Action } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import { explainProblem } from "@/lib/airflow/explain";
import { History, type InstanceHistory, type RunHistory } from "@/lib/airflow/history";
import { instanceName } from "@/lib/airflow/instance-name";
import { mainDag } from "@/lib/airflow/main-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import { parseInstant } from "@/lib/airflow/time";
import { headlineOf, lineInFile } from "@/lib/grading/code";
import { MAX_TROUBLES, TIME_LIMIT_MS } from "@/lib/grading/limits";
import { gradingData } from "@/lib/grading/plan";
import type { CrashPoint, Findings, OverlapPoint, Trouble } from "@/lib/grading/report";
import { query } from "@/lib/grading/run/queries";
import { Faulted, type FinishedRun, type Overlapped, type Stage } from "@/lib/grading/run/stage";
import { hasOverlap, type Run } from "@/lib/grading/scenarios/playbook";
import type { DagSession, Lab } from "@/lib/lab/lab";
import type { PythonError } from "@/lib/python/python-error";
import { crashPointsOf } from "./crashes";
import { checkHistory } from "./history-checks";
import {
  crashActions,
  type DagFiles,
  dagFiles,
  loadActions,
  overlapActions,
  overlappingDates,
  rerunAction,
  runAction,
} from "./moves";
import { overlapPointsOf, overlapped } from "./overlap";
import { type DagPlan, type DagSetting, fileNameOf } from "./plan";

export class DagStage implements Stage {
  readonly checksEachRun = false;
  history = new History();
  readonly sandbox: DagSession;
  private readonly files: DagFiles;

  constructor(
    lab: Lab,
    private readonly plan: DagSetting & Partial<Pick<DagPlan, "checks" | "scenarios">>,
    code: string,
    setup?: LabSetup,
  ) {
    this.files = dagFiles(plan, code, setup);
    const secondBackend = hasOverlap(plan.scenarios);
    const options = { dataset: plan.dataset, prepare: gradingData(plan), secondBackend, durable: false };
    this.sandbox = lab.dagSession({ ...options, setup: this.files.setup, timeLimitMs: TIME_LIMIT_MS.python });
  }

  get dagId(): string {
    const { name } = this.files.main;
    return mainDag(name, this.history.files.get(name)?.result.dags ?? [])?.dagId ?? "";
  }

  async load(): Promise<void> {
    await this.sandbox.act({ type: "advance", wait: false });
  }

  async reset(): Promise<void> {
    await this.sandbox.reset();
    this.history = new History();
    for (const action of loadActions(this.files)) await this.send(action);
    if (!this.dagId) throw new Faulted({ kind: "no-dag" });
  }

  async run(step: Run): Promise<FinishedRun> {
    const events = await this.send(runAction(step));
    return {
      refused: false,
      crashPoints: step.crash ? crashPointsOf(events) : [],
      overlapPoints: step.overlap ? overlapPointsOf(this.runFor(step.run), events) : [],
    };
  }

  async crash(step: Run, point: CrashPoint): Promise<void> {
    for (const action of crashActions(step, point, this.history.faults)) await this.send(action);
  }

  async rerun(step: Run, point: CrashPoint): Promise<void> {
    await this.send(rerunAction(step, point));
  }

  async overlap(step: Run, point: OverlapPoint): Promise<Overlapped> {
    const events: LabEvent[][] = [];
    for (const action of overlapActions(step, point, this.history.faults)) events.push(await this.send(action));
    const runs = overlappingDates(step).map((date) => this.runFor(date));
    return overlapped(runs, events.flat(), fileNameOf(this.plan));
  }

  async act(action: Action): Promise<void> {
    await this.send(action);
  }

  async look(checks: string[], ds: string): Promise<Findings> {
    const found: Findings = {};
    for (const name of checks) {
      const check = this.plan.checks?.[name];
      if (!check) continue;
      const finding =
        "sql" in check
          ? await query(this.sandbox, check.sql, ds)
          : checkHistory(check, this.history, check.dag ?? this.dagId);
      found[name] = { ...finding, detail: finding.detail && { ...finding.detail, troubles: this.troubles() } };
    }
    return found;
  }

  private runFor(logicalDate: string): RunHistory | undefined {
    const at = parseInstant(logicalDate);
    return this.history.runs.find(({ info }) => info.dagId === this.dagId && info.logicalDate === at);
  }

  private async send(action: Action): Promise<LabEvent[]> {
    const events = await this.sandbox.act(action);
    for (const event of events) {
      this.history.apply(event);
      if (event.type === "problem") {
        const reason = explainProblem(event.problem);
        throw new Faulted({ kind: "action-refused", problem: event.problem.kind, reason });
      }
      if (event.type === "file" && event.result.error) {
        const { type, message, hint, traceback } = event.result.error;
        const line = lineInFile(event.result.error, fileNameOf(this.plan));
        throw new Faulted({ kind: "import-error", type, message, hint: hint ?? undefined, traceback, line });
      }
    }
    return events;
  }

  raised(): string[] | undefined {
    const types = [...new Set(this.exceptions().map(({ error }) => error.type))].sort().slice(0, 20);
    return types.length > 0 ? types : undefined;
  }

  /** The tasks that ended in an exception of their own, and not by a scenario's fault. */
  private exceptions(): { instance: InstanceHistory; error: PythonError }[] {
    return this.history.runs
      .flatMap((run) => run.instances)
      .flatMap((instance) => {
        const error = instance.tries.at(-1)?.error;
        const cause = instance.transitions.at(-1)?.cause;
        return error && cause?.kind === "failed" && cause.failure.kind === "exception" ? [{ instance, error }] : [];
      });
  }

  private troubles(): Trouble[] {
    return this.exceptions()
      .slice(0, MAX_TROUBLES)
      .map(({ instance, error }) => ({
        task: instanceName(instance),
        where: `${instanceName(instance)} ${this.history.run(instance)?.info.logicalDate}`,
        type: error.type,
        message: [headlineOf(error), error.hint].filter(Boolean).join(" "),
        traceback: error.traceback,
        line: lineInFile(error, fileNameOf(this.plan)),
      }));
  }
}
