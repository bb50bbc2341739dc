import type { Action } from "@/lib/airflow/actions";
import type { Sandbox } from "@/lib/lab/lab";
import type { CrashPoint, Fault, Findings, OverlapPoint, ReportedTurn } from "../report";
import type { Run } from "../scenarios/playbook";

/** A whole run, with the places at which it can be disturbed. */
export interface FinishedRun {
  refused: boolean;
  crashPoints: CrashPoint[];
  overlapPoints: OverlapPoint[];
}

export interface Overlapped {
  turns: ReportedTurn[];
  /** Given if either run failed. */
  fault?: Fault;
}

/** An answer in a sandbox: what differs between kinds of exercise, so that one runner serves them all. */
export interface Stage {
  sandbox: Sandbox;
  /** Whether checks follow every run, or only `check` steps and crashed runs. */
  checksEachRun: boolean;
  /** Waits for the engines and the data. Nothing that goes wrong here is the answer's doing. */
  load(): Promise<void>;
  /** Back to the scenario's start. */
  reset(): Promise<void>;
  /** Runs the answer to its end. */
  run(step: Run): Promise<FinishedRun>;
  crash(step: Run, point: CrashPoint): Promise<void>;
  /** What a person would do after that crash. */
  rerun(step: Run, point: CrashPoint): Promise<void>;
  /** Holds a run at that point, starts a second one, and takes both to their ends. */
  overlap(step: Run, point: OverlapPoint): Promise<Overlapped>;
  act(action: Action): Promise<void>;
  look(checks: string[], ds: string): Promise<Findings>;
  /** The types of the exceptions that tasks have failed with, if any have. */
  raised?(): string[] | undefined;
}

/** Ends a scenario. */
export class Faulted extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}
