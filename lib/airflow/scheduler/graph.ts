import type { MapSource, SerializedDag, SerializedGroup, SerializedTask } from "../serialized-dag";

export class TaskNode {
  readonly upstream: TaskNode[] = [];
  readonly downstream: TaskNode[] = [];
  /** The branches and short circuits among its upstream tasks. */
  readonly skippers: TaskNode[] = [];
  /** The groups around it, innermost first. */
  readonly groups: SerializedGroup[] = [];
  /** The setups whose scope it is in, direct or not. */
  readonly setups: TaskNode[] = [];
  /** The tasks whose results it, or else its closest mapped group, is mapped over. */
  readonly mapSources: TaskNode[] = [];
  /** The tasks whose readiness can change when this one ends. */
  readonly dependants = new Set<TaskNode>();
  private weights: Partial<Record<"upstream" | "downstream", number>> = {};

  constructor(readonly task: SerializedTask) {}

  get id(): string {
    return this.task.taskId;
  }

  get mappedGroups(): SerializedGroup[] {
    return this.groups.filter(({ expansion }) => expansion);
  }

  get expands(): boolean {
    return this.task.expansion !== null || this.groups.some(({ expansion }) => expansion);
  }

  get teardowns(): TaskNode[] {
    return this.downstream.filter(({ task }) => task.isTeardown);
  }

  /** Its own `priority_weight`, plus that of every task downstream or upstream, by its `weight_rule`. */
  get priority(): number {
    const { weightRule, priorityWeight } = this.task;
    return weightRule === "absolute" ? priorityWeight : this.weigh(weightRule);
  }

  relatives(direction: "upstream" | "downstream"): Set<TaskNode> {
    const found = new Set(this[direction]);
    for (const node of found) for (const next of node[direction]) found.add(next);
    return found;
  }

  /** Along a chain each sum follows from the next, which keeps a long chain linear. */
  private weigh(direction: "upstream" | "downstream"): number {
    const chain: TaskNode[] = [];
    let total = 0;
    for (let node: TaskNode | undefined = this; node; node = node[direction][0]) {
      const known = node.weights[direction];
      if (known !== undefined) {
        total = known;
        break;
      }
      chain.push(node);
      if (node[direction].length > 1) {
        for (const relative of node.relatives(direction)) total += relative.task.priorityWeight;
        break;
      }
    }
    for (const node of chain.reverse()) {
      total += node.task.priorityWeight;
      node.weights[direction] = total;
    }
    return total;
  }
}

export class Graph {
  readonly nodes = new Map<string, TaskNode>();
  /** The tasks that decide a run's state. A teardown counts only with `on_failure_fail_dagrun`. */
  readonly leaves: TaskNode[];

  constructor(readonly dag: SerializedDag) {
    for (const task of dag.tasks) this.nodes.set(task.taskId, new TaskNode(task));
    const groups = new Map<string | null, SerializedGroup>(dag.groups.map((group) => [group.groupId, group]));
    const nodes = [...this.nodes.values()];
    for (const node of nodes) {
      for (const upstream of this.find(node.task.upstream)) {
        node.upstream.push(upstream);
        if (isSkipper(upstream.task)) node.skippers.push(upstream);
        upstream.downstream.push(node);
        upstream.dependants.add(node);
      }
      for (let group = groups.get(node.task.groupId); group; group = groups.get(group.parentId))
        node.groups.push(group);
      for (const source of this.find(sourceIds(node.task.expansion ?? node.mappedGroups[0]?.expansion ?? []))) {
        node.mapSources.push(source);
        source.dependants.add(node);
      }
    }
    for (const node of nodes) if (node.task.isSetup) markScope(node);

    const counts = ({ task }: TaskNode) => !task.isTeardown || task.onFailureFailDagrun;
    const leaves = nodes.filter((node) => counts(node) && !node.downstream.some(counts));
    this.leaves = leaves.length > 0 ? leaves : nodes.filter((node) => node.downstream.length === 0);
  }

  private find(ids: string[]): TaskNode[] {
    return ids.flatMap((id) => this.nodes.get(id) ?? []);
  }
}

/** Airflow's scheduler does not know a mapped `@task.branch` or `@task.short_circuit` for what it is. */
function isSkipper({ canSkipDownstream, expansion, operator }: SerializedTask): boolean {
  return canSkipDownstream && !(expansion && operator.startsWith("@"));
}

export function sourceIds(sources: MapSource[]): string[] {
  return sources.flatMap((source) => {
    if (source.kind === "literal") return [];
    return source.kind === "xcom" ? [source.taskId] : sourceIds(source.sources);
  });
}

/** A setup's scope is the tasks between it and its teardowns, or all after it if it has none. */
function markScope(setup: TaskNode): void {
  const { teardowns } = setup;
  const beforeTeardown = new Set(teardowns.flatMap((teardown) => [...teardown.relatives("upstream")]));
  for (const node of setup.relatives("downstream")) {
    if (teardowns.length > 0 && !beforeTeardown.has(node)) continue;
    node.setups.push(setup);
    setup.dependants.add(node);
  }
}
