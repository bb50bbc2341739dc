import type { Asset, AssetCondition, SerializedDag } from "../serialized-dag";

export function isSameAsset(one: Asset, other: Asset): boolean {
  return one.name === other.name && one.uri === other.uri;
}

export function assetsOf(condition: AssetCondition | null): Asset[] {
  if (!condition) return [];
  return condition.kind === "asset" ? [condition.asset] : condition.conditions.flatMap(assetsOf);
}

/** A name, and a URI, belong to the first asset that Airflow meets with them. */
export class ActiveAssets {
  private readonly byName = new Map<string, Asset>();
  private readonly byUri = new Map<string, Asset>();

  constructor(dags: readonly SerializedDag[] = []) {
    for (const { assetCondition, tasks } of dags) {
      for (const asset of [...assetsOf(assetCondition), ...tasks.flatMap(({ outlets }) => outlets)]) {
        if (this.rivalOf(asset)) continue;
        this.byName.set(asset.name, asset);
        this.byUri.set(asset.uri, asset);
      }
    }
  }

  rivalOf(asset: Asset): Asset | null {
    const owner = this.byName.get(asset.name) ?? this.byUri.get(asset.uri);
    return owner && !isSameAsset(owner, asset) ? owner : null;
  }
}
