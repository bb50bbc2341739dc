import type { Asset, AssetCondition, AssetRef, AssetTerm, SerializedDag } from "../serialized-dag";

export function isSameAsset(one: Asset, other: Asset): boolean {
  return one.name === other.name && one.uri === other.uri;
}

export function assetTermsOf(condition: AssetCondition | null): AssetTerm[] {
  if (!condition) return [];
  return "conditions" in condition ? condition.conditions.flatMap(assetTermsOf) : [condition];
}

/** The assets that a condition spells out, without those behind its aliases and references. */
export function assetsOf(condition: AssetCondition | null): Asset[] {
  return assetTermsOf(condition).flatMap((term) => (term.kind === "asset" ? [term.asset] : []));
}

/** A name, and a URI, belong to the first asset that Airflow meets with them. */
export class ActiveAssets {
  private readonly byName = new Map<string, Asset>();
  private readonly byUri = new Map<string, Asset>();

  constructor(dags: readonly SerializedDag[] = []) {
    for (const { assetCondition, tasks, inlets = [] } of dags) {
      for (const asset of [...assetsOf(assetCondition), ...tasks.flatMap(({ outlets }) => outlets), ...inlets]) {
        if (this.rivalOf(asset)) continue;
        this.byName.set(asset.name, asset);
        this.byUri.set(asset.uri, asset);
      }
    }
  }

  resolve(ref: AssetRef): Asset | null {
    return ("name" in ref ? this.byName.get(ref.name) : this.byUri.get(ref.uri)) ?? null;
  }

  rivalOf(asset: Asset): Asset | null {
    const owner = this.byName.get(asset.name) ?? this.byUri.get(asset.uri);
    return owner && !isSameAsset(owner, asset) ? owner : null;
  }
}
