import { witnesses } from "../causes";
import type { MapSource, SerializedGroup } from "../serialized-dag";
import { isFinished } from "../states";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import { sourceIds, type TaskNode } from "./graph";
import { MAX_COPIES } from "./limits";
import type { Column, TaskInstance } from "./task-instance";
import { revisit, revisitDependants, setState } from "./transitions";

const FAST_RULES: ReadonlySet<string> = new Set(["one_success", "one_failed", "one_done"]);

/** Null until the tasks that it is mapped over have given their results. */
function lengthOf(run: DagRun, source: MapSource): number | null {
  if (source.kind === "literal") return source.length;
  if (source.kind === "xcom") {
    const column = run.columns.get(source.taskId);
    if (!column?.node.task.expansion) return column?.mappedLength ?? null;
    const { total, success, failed, skipped, upstream_failed, removed } = column.own;
    if (success + failed + skipped + upstream_failed + removed < total) return null;
    return [...column.instances.values()].filter(({ mapIndex, xcoms }) => mapIndex >= 0 && xcoms.has("return_value"))
      .length;
  }
  const pick = source.kind === "concat" ? (a: number, b: number) => a + b : source.longest ? Math.max : Math.min;
  return combine(run, source.sources, (a, b) => pick(a, b));
}

function combine(run: DagRun, sources: MapSource[], join: (a: number, b: number) => number): number | null {
  const lengths = sources.map((source) => lengthOf(run, source)).filter((length) => length !== null);
  if (lengths.length < sources.length) return null;
  return lengths.length === 0 ? 0 : lengths.reduce(join);
}

function sourcesOf(own: MapSource[] | null, groups: SerializedGroup[]): MapSource[] {
  return [...(own ?? []), ...groups.flatMap(({ expansion }) => expansion ?? [])];
}

/** How many instances a mapped task, or a task in a mapped group, is to have. */
export function copyCount(run: DagRun, node: TaskNode): number | null {
  return combine(run, sourcesOf(node.task.expansion, node.groups), (a, b) => a * b);
}

/** Gives the column instances 0 to `count` - 1, and removes any beyond them. */
function resize(cluster: Cluster, column: Column, count: number): void {
  for (const instance of column.instances.values()) {
    if (instance.mapIndex < count || instance.state === "removed") continue;
    setState(cluster, instance, "removed", { kind: "removed", why: "shorter-expansion" });
  }
  const unmapped = column.instances.get(-1);
  const givesWay = unmapped && !isFinished(unmapped.state);
  if (count === 0 || (!givesWay && column.instances.has(count - 1))) return;
  if (givesWay) column.remove(unmapped);
  for (let index = 0; index < count; index++) if (!column.instances.has(index)) column.add(index);
  cluster.emit({ type: "expanded", ...column.run.key, taskId: column.node.id, count });
  revisit(cluster, column);
  revisitDependants(cluster, column);
}

/** Replaces the one unexpanded instance of a task whose dependencies are met, or ends it. */
export function expand(cluster: Cluster, instance: TaskInstance): void {
  const { run, column } = instance;
  const count = copyCount(run, column.node);
  if (count === null) {
    const ids = new Set(sourceIds(sourcesOf(instance.task.expansion, column.node.groups)));
    const sources = run.instances.filter(({ taskId }) => ids.has(taskId));
    setState(cluster, instance, "upstream_failed", { kind: "cannot-expand", deciders: witnesses(sources) });
  } else if (count === 0) setState(cluster, instance, "skipped", { kind: "empty-expansion" });
  else if (count > MAX_COPIES)
    setState(cluster, instance, "failed", { kind: "too-many-copies", count, limit: MAX_COPIES });
  else resize(cluster, column, count);
}

/** Before a mapped instance runs. After a clear, the list that it is mapped over may have a new length. */
export function revise(cluster: Cluster, column: Column): void {
  const count = copyCount(column.run, column.node);
  if (count === null) return;
  const unmapped = column.instances.get(-1);
  if (unmapped && unmapped.state !== "removed")
    setState(cluster, unmapped, "removed", { kind: "removed", why: "expanded" });
  if (count <= MAX_COPIES) {
    resize(cluster, column, count);
    return;
  }
  for (const instance of [...column.schedulable]) {
    setState(cluster, instance, "failed", { kind: "too-many-copies", count, limit: MAX_COPIES });
  }
}

/** Expands a task if its length is known by now, as that of a literal always is. */
export function expandIfKnown(cluster: Cluster, column: Column): void {
  const count = column.node.expands ? copyCount(column.run, column.node) : null;
  if (count && count <= MAX_COPIES) resize(cluster, column, count);
}

/**
 * The instances of an upstream task that count for this one. Inside a mapped group that is its own lane only.
 * Airflow exempts the `one_*` rules, which look at every lane.
 */
export function relevantUpstream(instance: TaskInstance, upstream: Column, count: number | null): TaskInstance[] {
  const { node } = instance.column;
  const shared = upstream.node.groups.findIndex((group) => group.expansion && node.groups.includes(group));
  const seesAllLanes =
    node.groups[0]?.expansion && FAST_RULES.has(node.task.triggerRule) && !node.mapSources.includes(upstream.node);
  const lanes =
    shared < 0 ? null : combine(instance.run, sourcesOf(null, upstream.node.groups.slice(shared)), (a, b) => a * b);
  if (!count || !lanes || seesAllLanes) return [...upstream.instances.values()];

  const lane = Math.floor((instance.mapIndex * lanes) / count);
  const mappedFurther =
    upstream.node.task.expansion || upstream.node.groups.slice(0, shared).some(({ expansion }) => expansion);
  const width = mappedFurther ? Math.floor(count / lanes) : 1;
  const indexes = new Set([-1, ...Array.from({ length: width }, (_, offset) => lane * width + offset)]);
  return [...indexes].flatMap((index) => upstream.instances.get(index) ?? []);
}
