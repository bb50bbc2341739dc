import type { RunCause } from "../causes";
import type { AssetEventInfo } from "../host";
import type { Asset, AssetCondition, AssetTerm } from "../serialized-dag";
import { isoFormat } from "../time";
import { assetTermsOf, isSameAsset } from "./active-assets";
import type { Cluster } from "./cluster";
import type { LoadedDag } from "./loaded-dag";
import { createRun } from "./run-creation";
import type { TaskInstance } from "./task-instance";

/** False for any `Asset.ref`: Airflow starts a run for such an update, but leaves it out of the run's events. */
export function isEventOf(term: AssetTerm, { asset, aliases = [] }: AssetEventInfo): boolean {
  if (term.kind === "alias") return aliases.includes(term.name);
  return term.kind === "asset" && isSameAsset(term.asset, asset);
}

function concerns(term: AssetTerm, event: AssetEventInfo): boolean {
  if (term.kind !== "ref") return isEventOf(term, event);
  return "name" in term.ref ? term.ref.name === event.asset.name : term.ref.uri === event.asset.uri;
}

function assetsBehind(cluster: Cluster, term: AssetTerm): Asset[] {
  if (term.kind === "alias") return cluster.aliased.get(term.name) ?? [];
  const asset = term.kind === "ref" ? cluster.activeAssets.resolve(term.ref) : term.asset;
  return asset ? [asset] : [];
}

function isMet(cluster: Cluster, condition: AssetCondition, updated: Asset[]): boolean {
  if (!("conditions" in condition)) {
    return assetsBehind(cluster, condition).some((asset) => updated.some((other) => isSameAsset(asset, other)));
  }
  const partIsMet = (part: AssetCondition) => isMet(cluster, part, updated);
  return condition.kind === "all" ? condition.conditions.every(partIsMet) : condition.conditions.some(partIsMet);
}

/** As in Airflow, a DAG whose schedule is off misses the update for good. A watcher's update has no producer. */
export function publishAsset(
  cluster: Cluster,
  producer: TaskInstance | null,
  update: Pick<AssetEventInfo, "asset" | "extra" | "aliases" | "watcher">,
): void {
  const event = { ...update, at: cluster.now, source: producer?.key ?? null };
  const awaited = producer ? cluster.awaited.has(producer.run) : cluster.now <= cluster.horizon;
  cluster.assetEvents.push(event);
  const { aliases = [] } = update;
  cluster.emit({ type: "asset", asset: update.asset.name, source: event.source, aliases });
  for (const alias of aliases) {
    const others = (cluster.aliased.get(alias) ?? []).filter((asset) => !isSameAsset(asset, update.asset));
    cluster.aliased.set(alias, [...others, update.asset]);
  }
  for (const dag of cluster.dags.values()) {
    if (!dag.scheduleOn || !assetTermsOf(dag.definition.assetCondition).some((term) => concerns(term, event))) continue;
    dag.assetQueue.push({ event, awaited });
    cluster.dirtyDags.add(dag);
  }
}

function causeOf(events: AssetEventInfo[], terms: AssetTerm[]): RunCause {
  const used = terms.filter((term) => events.some((event) => isEventOf(term, event)));
  return {
    kind: "assets",
    assets: [...new Set(events.map(({ asset }) => asset.name))],
    aliases: [...new Set(used.flatMap((term) => (term.kind === "alias" ? term.name : [])))],
    watchers: [...new Set(events.flatMap(({ watcher }) => watcher ?? []))],
  };
}

/** One run takes all the updates that have piled up. It has no logical date and no data interval. */
export function createAssetRun(cluster: Cluster, dag: LoadedDag): void {
  const { assetCondition, maxActiveRuns } = dag.definition;
  const events = dag.assetQueue.map(({ event }) => event);
  const runAfter = events.at(-1)?.at;
  const updated = events.map(({ asset }) => asset);
  if (!assetCondition || runAfter === undefined || !isMet(cluster, assetCondition, updated)) return;
  if (dag.lane.active.size + (dag.backfill?.active.size ?? 0) >= maxActiveRuns) return;
  const terms = assetTermsOf(assetCondition);
  const run = createRun(cluster, dag, {
    // Airflow adds eight random characters.
    runId: `asset_triggered__${isoFormat(runAfter)}_${String(dag.runs.size + 1).padStart(8, "0")}`,
    runType: "asset_triggered",
    logicalDate: null,
    dataInterval: null,
    runAfter,
    conf: {},
    cause: causeOf(events, terms),
    awaited: dag.assetQueue.some(({ awaited }) => awaited),
  });
  run.assetEvents = events.filter((event) => terms.some((term) => isEventOf(term, event)));
  dag.assetQueue = [];
}
