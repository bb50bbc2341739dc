import type { AssetEventInfo } from "../host";
import type { Asset, AssetCondition } from "../serialized-dag";
import { isoFormat } from "../time";
import type { Cluster } from "./cluster";
import type { LoadedDag } from "./loaded-dag";
import { createRun } from "./run-creation";
import type { TaskInstance } from "./task-instance";

/** A reference gives only the name or only the URI. */
export function isSame(wanted: Asset, asset: Asset): boolean {
  return (!wanted.name || wanted.name === asset.name) && (!wanted.uri || wanted.uri === asset.uri);
}

function mentions(condition: AssetCondition, asset: Asset): boolean {
  return condition.kind === "asset"
    ? isSame(condition.asset, asset)
    : condition.conditions.some((part) => mentions(part, asset));
}

function isMet(condition: AssetCondition, updated: Asset[]): boolean {
  if (condition.kind === "asset") return updated.some((asset) => isSame(condition.asset, asset));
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
    const { assetCondition } = dag.definition;
    if (!dag.scheduleOn || !assetCondition || !mentions(assetCondition, update.asset)) continue;
    dag.assetQueue.push({ event, awaited: cluster.awaited.has(producer.run) });
    cluster.dirtyDags.add(dag);
  }
}

/** One run takes all the updates that have piled up. It has no logical date and no data interval. */
export function createAssetRun(cluster: Cluster, dag: LoadedDag): void {
  const { assetCondition, maxActiveRuns } = dag.definition;
  const events = dag.assetQueue.map(({ event }) => event);
  const runAfter = events.at(-1)?.at;
  if (
    !assetCondition ||
    runAfter === undefined ||
    !isMet(
      assetCondition,
      events.map(({ asset }) => asset),
    )
  )
    return;
  if (dag.lane.active.size + (dag.backfill?.active.size ?? 0) >= maxActiveRuns) return;
  const run = createRun(cluster, dag, {
    // Airflow adds eight random characters.
    runId: `asset_triggered__${isoFormat(runAfter)}_${String(dag.runs.size + 1).padStart(8, "0")}`,
    runType: "asset_triggered",
    logicalDate: null,
    dataInterval: null,
    runAfter,
    conf: {},
    cause: { kind: "assets", assets: [...new Set(events.map(({ asset }) => asset.name))] },
    awaited: dag.assetQueue.some(({ awaited }) => awaited),
  });
  run.assetEvents = events;
  dag.assetQueue = [];
}
