import { LabError } from "@/lib/lab/lab";
import { GRADING_LIMIT_MS, TIME_LIMIT_MS } from "../limits";
import type { CrashPoint, Fault, Findings, Interleaving, Look, OverlapPoint, Place, ScenarioReport } from "../report";
import { dayAt, type Playbook, type Run, type Scenario, type Step } from "../scenarios/playbook";
import { withinLimit } from "./crash-points";
import { interleavingOf, isWait } from "./interleaving";
import { changeData } from "./queries";
import { Faulted, type Stage } from "./stage";
import { Guard } from "./unchanged";

export interface RunOptions {
  /** When the whole grading must be over, by `performance.now()`. */
  deadline: number;
  /** For the solution: also crash before the first statement, since another answer's crash may leave that state. */
  recording?: boolean;
}

/** Equal for findings that are equal in every check. */
const stateOf = (found: Findings) =>
  Object.values(found)
    .map(({ digest }) => digest)
    .join();

/** What a run did when nothing disturbed it. Its crashes and overlaps are compared with this. */
interface Baseline {
  guard: Guard;
  /** The fingerprints of what must not change. */
  kept: string[];
  /** Back to just before the run. */
  back(): Promise<void>;
  before: string | null;
  after: string | null;
}

/** Takes one scenario's steps. It knows no expected value: it only looks, and stops at what is wrong in itself. */
export class ScenarioRun {
  private readonly looks: Look[] = [];
  private place: Place = { step: 0, moment: "before" };
  private crashPoints = 0;
  private overlapPoints: number | undefined;
  private interleaving: Interleaving | undefined;

  constructor(
    private readonly playbook: Pick<Playbook, "language" | "date" | "unchanged">,
    private readonly scenario: Scenario,
    private readonly stage: Stage,
    private readonly options: RunOptions,
  ) {}

  async report(): Promise<ScenarioReport> {
    let stop: ScenarioReport["stop"] = null;
    try {
      await this.stage.reset();
      for (const [index, step] of this.scenario.steps.entries()) {
        this.place = { step: index, moment: "after" };
        if (!(await this.take(step, index))) break;
      }
    } catch (error) {
      stop = { ...this.place, fault: this.faultOf(error) };
    }
    const { looks, crashPoints, overlapPoints, interleaving } = this;
    return { id: this.scenario.id, looks, stop, crashPoints, overlapPoints, interleaving };
  }

  /** False if the scenario cannot go on. */
  private async take(step: Step, index: number): Promise<boolean> {
    if ("check" in step) await this.look(step.check);
    else if ("sql" in step) await this.perform(step, index);
    else if ("run" in step) return this.run(step, index);
    else {
      const guard = this.guard(index);
      const kept = await guard.fingerprints();
      await this.perform(step, index);
      await guard.verify(kept, { back: () => this.replay(index), forward: () => this.perform(step, index) });
    }
    return true;
  }

  private async run(step: Run, index: number): Promise<boolean> {
    const guard = this.guard(index);
    const kept = await guard.fingerprints();
    const back = () => this.replay(index);
    this.place = { step: index, moment: "before" };
    const before = step.crash === "atomic" || step.outcome === "either" ? await this.look() : null;

    this.place = { step: index, moment: "after" };
    const { refused, crashPoints, overlapPoints } = await this.stage.run(step);
    if (refused) this.place = { step: index, moment: "refused" };
    const after = this.stage.checksEachRun || step.crash || step.overlap ? await this.look() : null;
    await guard.verify(kept, { back, forward: () => this.stage.run(step) });
    if (refused) return false;
    if (!step.crash && !step.overlap) return true;

    const baseline = { guard, kept, back, before, after };
    if (step.crash && !(await this.crashAnywhere(step, index, crashPoints, baseline))) return false;
    if (step.overlap && !(await this.overlapAnywhere(step, index, overlapPoints, baseline))) return false;
    this.place = { step: index, moment: "after" };
    if (index + 1 < this.scenario.steps.length) await this.replay(index + 1);
    return true;
  }

  private async crashAnywhere(step: Run, index: number, points: CrashPoint[], baseline: Baseline): Promise<boolean> {
    const { guard, kept, back, before, after } = baseline;
    const start: CrashPoint[] = this.options.recording && step.meanwhile ? [{ statement: 0, command: "" }] : [];
    for (const crash of [...start, ...withinLimit(points)]) {
      this.crashPoints += 1;
      this.place = { step: index, moment: "crashed", crash };
      const strike = async () => crash.statement !== 0 && this.stage.crash(step, crash);
      const untilCrash = () => back().then(strike);
      await untilCrash();
      // The answer's own states must equal the expected ones, so a state that is neither is sure to fail.
      if (step.crash === "atomic" && ![before, after].includes(await this.look())) return false;
      await guard.verify(kept, { back, forward: strike });

      this.place = { step: index, moment: "rerun", crash };
      const change = () => step.meanwhile && this.perform(step.meanwhile, index);
      await change();
      const keptNow = step.meanwhile ? await guard.fingerprints() : kept;
      const again = () => (crash.statement === 0 ? this.stage.run(step) : this.stage.rerun(step, crash));
      await again();
      const rerun = await this.look();
      await guard.verify(keptNow, { back: () => untilCrash().then(change), forward: again });
      if (!step.meanwhile && rerun !== after) return false;
    }
    return true;
  }

  /** Goes on after a wrong result, since only a later overlap shows whether the answer locks too late or not at all. */
  private async overlapAnywhere(
    step: Run,
    index: number,
    points: OverlapPoint[],
    baseline: Baseline,
  ): Promise<boolean> {
    const { guard, kept, back, after } = baseline;
    for (const overlap of withinLimit(points)) {
      if (overlap.inTurns && this.interleaving) continue;
      this.overlapPoints = (this.overlapPoints ?? 0) + 1;
      this.place = { step: index, moment: "overlapped", overlap };
      const forward = () => this.stage.overlap(step, overlap);
      await back();
      const { turns, fault } = await forward();
      let isRight = false;
      try {
        if (fault) throw new Faulted(fault);
        const state = await this.look(this.scenario.checks, turns.some(isWait));
        await guard.verify(kept, { back, forward });
        isRight = state === after;
      } finally {
        if (!isRight) this.interleaving ??= interleavingOf(turns);
      }
    }
    return !this.interleaving;
  }

  private async perform(step: Step, index: number): Promise<void> {
    if ("sql" in step) await changeData(this.stage.sandbox, step.sql, this.day(index));
    else if ("run" in step) await this.stage.run(step);
    else if ("do" in step) await this.stage.act(step.do);
  }

  /** Brings back the state just before a step. The lab is deterministic, so this needs no snapshots. */
  private async replay(until: number): Promise<void> {
    await this.stage.reset();
    for (const [index, step] of this.scenario.steps.slice(0, until).entries()) await this.perform(step, index);
  }

  /** Many crashes and overlaps leave the same state, and only the first of them is reported. */
  private async look(checks = this.scenario.checks, waited?: boolean): Promise<string> {
    if (performance.now() > this.options.deadline) {
      throw new Faulted({ kind: "time-limit", seconds: GRADING_LIMIT_MS / 1000 });
    }
    const { step, moment } = this.place;
    const found = await this.stage.look(checks, this.day(step));
    const state = stateOf(found);
    const isKnown = this.looks.some(
      (look) => look.step === step && look.moment === moment && look.waited === waited && stateOf(look.found) === state,
    );
    if (!isKnown) this.looks.push({ ...this.place, found, raised: this.stage.raised?.(), waited });
    return state;
  }

  private day(index: number): string {
    return dayAt(this.playbook, this.scenario.steps, index);
  }

  private guard(index: number): Guard {
    return new Guard(this.stage.sandbox, this.playbook.unchanged ?? [], this.day(index));
  }

  /** A lab that was stopped, crashed or could not load says nothing about the answer: that is thrown on. */
  private faultOf(error: unknown): Fault {
    if (error instanceof Faulted) return error.fault;
    if (error instanceof LabError && error.reason === "time-limit") {
      return { kind: "time-limit", seconds: TIME_LIMIT_MS[this.playbook.language] / 1000, task: error.taskId };
    }
    throw error;
  }
}
