import type { RunInfo, RunKey } from "../events";
import type { AssetEventInfo, RunSnapshot } from "../host";
import type { RunState } from "../states";
import type { Pending } from "./agenda";
import type { Graph, TaskNode } from "./graph";
import type { Lane, LoadedDag } from "./loaded-dag";
import type { Column, TaskInstance } from "./task-instance";

export class DagRun {
  state: RunState = "queued";
  startedAt: number | null = null;
  endedAt: number | null = null;
  /** How many times it has been cleared after it had ended. */
  clearNumber = 0;
  /** The version of the DAG that its columns were made for. */
  graph: Graph;
  readonly columns = new Map<string, Column>();
  /** The columns to look at in the next pass. */
  readonly dirty = new Set<Column>();
  unfinished = 0;
  /** Unfinished instances that have a state. With none of them, only a new decision can move the run on. */
  underWay = 0;
  /** Its timeout, or its wait for a future date. */
  pending: Pending | null = null;
  assetEvents: AssetEventInfo[] = [];
  lane: Lane;
  /** Its place in a backfill, from 1, and 0 outside one. */
  ordinal = 0;

  constructor(
    readonly dag: LoadedDag,
    public info: RunInfo,
  ) {
    this.graph = dag.graph;
    this.lane = dag.lane;
  }

  get key(): RunKey {
    return { dagId: this.info.dagId, runId: this.info.runId };
  }

  get active(): boolean {
    return this.state === "queued" || this.state === "running";
  }

  get instances(): TaskInstance[] {
    return this.instancesOf(this.graph.nodes.values());
  }

  get snapshot(): RunSnapshot {
    return { ...this.info, state: this.state, startDate: this.startedAt, endDate: this.endedAt };
  }

  columnsOf(nodes: Iterable<TaskNode>): Column[] {
    const columns: Column[] = [];
    for (const { id } of nodes) {
      const column = this.columns.get(id);
      if (column) columns.push(column);
    }
    return columns;
  }

  instancesOf(nodes: Iterable<TaskNode>): TaskInstance[] {
    return this.columnsOf(nodes).flatMap(({ instances }) => [...instances.values()]);
  }
}
