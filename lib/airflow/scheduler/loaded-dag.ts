import TinyQueue from "tinyqueue";
import type { AssetEventInfo } from "../host";
import type { DagFile, SerializedDag } from "../serialized-dag";
import type { Interval, Schedule } from "../timetables/timetable";
import type { Pending } from "./agenda";
import type { DagRun } from "./dag-run";
import type { Graph } from "./graph";
import type { Column } from "./task-instance";

/** Runs that share a `max_active_runs`: a DAG's own, or those of one backfill. */
export class Lane {
  readonly active = new Set<DagRun>();
  readonly running = new Set<DagRun>();
  readonly queue = new TinyQueue<DagRun>([], (a, b) => a.ordinal - b.ordinal || a.info.runAfter - b.info.runAfter);
  /** Queued runs whose wait has yet to be explained. */
  readonly newcomers = new Set<DagRun>();

  /** Null for the DAG's own limit. */
  constructor(readonly limit: number | null) {}
}

/** One import of a DAG. */
export interface DagVersion {
  file: DagFile;
  graph: Graph;
  schedule: Schedule;
}

/** A DAG with all that outlives a new version of its file. */
export class LoadedDag {
  /** Its file no longer defines it. Its runs stay, and those in progress finish on the old version. */
  stale = false;
  scheduleOn = false;
  nextRunAfter: number | null = null;
  tick: Pending | null = null;
  lastAutomated: Interval | null = null;
  readonly lane = new Lane(null);
  backfill: Lane | null = null;
  readonly runs = new Map<string, DagRun>();
  latestRun: DagRun | undefined;
  /** Asset events since its last asset-triggered run, and whether the action in progress waits for their outcome. */
  assetQueue: { event: AssetEventInfo; awaited: boolean }[] = [];
  /** Columns held back by `depends_on_past`. */
  readonly waitingOnPast = new Set<Column>();
  /** The runs that have a logical date, in its order. */
  private readonly dated: { date: number; run: DagRun }[] = [];

  constructor(public version: DagVersion) {}

  get graph(): Graph {
    return this.version.graph;
  }

  get definition(): SerializedDag {
    return this.graph.dag;
  }

  register(run: DagRun): void {
    const { runId, logicalDate: date } = run.info;
    this.runs.set(runId, run);
    this.latestRun = run;
    if (date !== null) this.dated.splice(this.countBefore(date), 0, { date, run });
  }

  unregister({ info }: DagRun): void {
    this.runs.delete(info.runId);
    if (info.logicalDate !== null) this.dated.splice(this.countBefore(info.logicalDate), 1);
  }

  /** Airflow allows one run for an id, and one for a logical date. */
  clashes(runId: string | undefined, logicalDate: number | null): DagRun[] {
    const found = [runId === undefined ? undefined : this.runs.get(runId), this.runAt(logicalDate)];
    return [...new Set(found)].filter((run) => run !== undefined);
  }

  runAt(logicalDate: number | null): DagRun | undefined {
    const found = logicalDate === null ? undefined : this.dated[this.countBefore(logicalDate)];
    return found?.date === logicalDate ? found.run : undefined;
  }

  /** The runs of earlier logical dates, latest first. */
  *runsBefore(logicalDate: number | null): Generator<DagRun> {
    for (let index = logicalDate === null ? 0 : this.countBefore(logicalDate); index > 0; index--) {
      const found = this.dated[index - 1];
      if (found) yield found.run;
    }
  }

  private countBefore(date: number): number {
    let [low, high] = [0, this.dated.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.dated[middle]?.date ?? date) < date) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
