import type { AssetEventInfo } from "../host";
import type { Asset, AssetCondition } from "../serialized-dag";
import { isoFormat } from "../time";
import { assetsOf, isSameAsset } from "./active-assets";
import type { Cluster } from "./cluster";
import type { LoadedDag } from "./loaded-dag";
import { createRun } from "./run-creation";
import type { TaskInstance } from "./task-instance";

function isMet(condition: AssetCondition, updated: Asset[]): boolean {
  if (condition.kind === "asset") return updated.some((asset) => isSameAsset(condition.asset, asset));
  const partIsMet = (part: AssetCondition) => isMet(part, updated);
  return condition.kind === "all" ? condition.conditions.every(partIsMet) : condition.conditions.some(partIsMet);
}

/** As in Airflow, a DAG whose schedule is off misses the update for good. */
export function publishAsset(
  cluster: Cluster,
  producer: TaskInstance,
  update: Pick<AssetEventInfo, "asset" | "extra">,
): void {
  const event = { ...update, at: cluster.now, source: producer.key };
  cluster.assetEvents.push(event);
  cluster.emit({ type: "asset", asset: update.asset.name, source: producer.key });
  for (const dag of cluster.dags.values()) {
    const wanted = dag.scheduleOn ? assetsOf(dag.definition.assetCondition) : [];
    if (!wanted.some((asset) => isSameAsset(asset, update.asset))) continue;
    dag.assetQueue.push({ event, awaited: cluster.awaited.has(producer.run) });
    cluster.dirtyDags.add(dag);
  }
}

/** One run takes all the updates that have piled up. It has no logical date and no data interval. */
export function createAssetRun(cluster: Cluster, dag: LoadedDag): void {
  const { assetCondition, maxActiveRuns } = dag.definition;
  const events = dag.assetQueue.map(({ event }) => event);
  const runAfter = events.at(-1)?.at;
  const updated = events.map(({ asset }) => asset);
  if (!assetCondition || runAfter === undefined || !isMet(assetCondition, updated)) return;
  if (dag.lane.active.size + (dag.backfill?.active.size ?? 0) >= maxActiveRuns) return;
  const run = createRun(cluster, dag, {
    // Airflow adds eight random characters.
    runId: `asset_triggered__${isoFormat(runAfter)}_${String(dag.runs.size + 1).padStart(8, "0")}`,
    runType: "asset_triggered",
    logicalDate: null,
    dataInterval: null,
    runAfter,
    conf: {},
    cause: { kind: "assets", assets: [...new Set(updated.map(({ name }) => name))] },
    awaited: dag.assetQueue.some(({ awaited }) => awaited),
  });
  run.assetEvents = events;
  dag.assetQueue = [];
}
