import type { EventOf, LabEvent, RunKey, WorldItem } from "./events";
import { RunHistory } from "./run-history";
import type { DagFile, ParseResult, SerializedDag } from "./serialized-dag";
import type { Fault } from "./setup";

export type { InstanceHistory, TryHistory } from "./instance-history";
export { RunHistory };

export interface DagHistory {
  dag: SerializedDag;
  file: DagFile;
  scheduleOn: boolean;
  nextRunAfter: number | null;
}

/** What a log amounts to so far. `apply` changes it in place, at a cost that does not grow with the log. */
export class History {
  now = 0;
  /** Slots by pool name; -1 is no limit. */
  pools: Record<string, number> = {};
  /** The last import of each file, by name. */
  readonly files = new Map<string, { file: DagFile; result: ParseResult }>();
  /** The DAGs that are loaded now. */
  readonly dags = new Map<string, DagHistory>();
  /** In the order of their creation. */
  readonly runs: RunHistory[] = [];
  rowCounts: Record<string, number> = {};
  readonly variables = new Map<string, string>();
  world: WorldItem[] = [];
  faults: Fault[] = [];
  readonly assetEvents: EventOf<"asset">[] = [];
  readonly problems: EventOf<"problem">[] = [];
  private readonly runsByDag = new Map<string, Map<string, RunHistory>>();

  run({ dagId, runId }: RunKey): RunHistory | undefined {
    return this.runsByDag.get(dagId)?.get(runId);
  }

  runsOf(dagId: string): RunHistory[] {
    return [...(this.runsByDag.get(dagId)?.values() ?? [])];
  }

  apply(event: LabEvent): void {
    this.now = event.at;
    switch (event.type) {
      case "pools":
        this.pools = event.pools;
        break;
      case "file":
        this.load(event);
        break;
      case "schedule": {
        const loaded = this.dags.get(event.dagId);
        if (loaded) this.dags.set(event.dagId, { ...loaded, scheduleOn: event.on, nextRunAfter: event.nextRunAfter });
        break;
      }
      case "run-created":
        this.create(event);
        break;
      case "run-deleted": {
        const run = this.run(event);
        if (run) this.runs.splice(this.runs.indexOf(run), 1);
        this.runsByDag.get(event.dagId)?.delete(event.runId);
        break;
      }
      case "asset":
        this.assetEvents.push(event);
        if (event.source) this.run(event.source)?.recordUpdate(event.source, event);
        break;
      case "variable":
        if (event.value === null) this.variables.delete(event.key);
        else this.variables.set(event.key, event.value);
        break;
      case "world-script":
        this.world = event.items;
        break;
      case "faults":
        this.faults = event.faults;
        break;
      case "tables":
        this.rowCounts = event.rowCounts;
        break;
      case "problem":
        this.problems.push(event);
        break;
      case "world":
      case "hand-wait":
      case "hand-result":
      case "rest":
        break;
      default: {
        const run = this.run(event);
        run?.apply(event);
        if (run && event.type === "run") this.refresh(run);
      }
    }
  }

  private load({ file, result }: EventOf<"file">): void {
    this.files.set(file.name, { file, result });
    const before = new Map(this.dags);
    for (const [dagId, loaded] of before) if (loaded.file.name === file.name) this.dags.delete(dagId);
    for (const dag of result.dags) {
      this.dags.set(dag.dagId, { scheduleOn: false, nextRunAfter: null, ...before.get(dag.dagId), dag, file });
      for (const run of this.runsOf(dag.dagId)) this.refresh(run);
    }
  }

  private create(event: EventOf<"run-created">): void {
    const { dagId, runId } = event.run;
    const loaded = this.dags.get(dagId);
    if (!loaded) return;
    const run = new RunHistory(event, loaded.dag, loaded.file);
    this.runs.push(run);
    this.runsByDag.set(dagId, (this.runsByDag.get(dagId) ?? new Map()).set(runId, run));
  }

  /** A run in progress follows the newest version of its DAG; one that has ended keeps the version that it ran. */
  private refresh(run: RunHistory): void {
    const loaded = this.dags.get(run.info.dagId);
    if (!loaded || run.endedAt !== null) return;
    run.dag = loaded.dag;
    run.file = loaded.file;
  }
}

/** The history of the events before index `end`. */
export function foldHistory(events: readonly LabEvent[], end = events.length): History {
  const history = new History();
  for (const event of events.slice(0, end)) history.apply(event);
  return history;
}
