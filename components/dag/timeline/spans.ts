import type { InstanceHistory } from "@/lib/airflow/history";
import type { TaskState } from "@/lib/airflow/states";

export const WAITS = ["scheduled", "up_for_retry", "up_for_reschedule", "deferred"] as const;
export type Wait = (typeof WAITS)[number];

/** A slot's `outcome` is the state in which it left the task, unless the try `resumes` later. */
export type Span =
  | { kind: "slot"; from: number; to: number; outcome: TaskState; resumes: boolean; pool: string; slots: number }
  | { kind: "wait"; from: number; to: number; wait: Wait };

/** When an instance held slots and when it waited, up to the instant `now`. */
export function spansOf({ transitions }: InstanceHistory, now: number): Span[] {
  return transitions.flatMap(({ at: from, state, cause }, index): Span[] => {
    const next = transitions[index + 1];
    const to = next?.at ?? now;
    if (cause.kind === "started") {
      const resumes = next?.state === "up_for_reschedule" || next?.state === "deferred";
      return [
        {
          kind: "slot",
          from,
          to,
          outcome: next && !resumes ? next.state : "running",
          resumes,
          pool: cause.pool,
          slots: cause.slots,
        },
      ];
    }
    const wait = WAITS.find((candidate) => candidate === state);
    return wait && to > from ? [{ kind: "wait", from, to, wait }] : [];
  });
}

export interface PoolUse {
  pool: string;
  /** -1 is no limit. */
  size: number;
  peak: number;
  /** The slots in use after each change. */
  steps: { at: number; used: number }[];
}

/** The pools that were used, the fullest first. */
export function poolUse(spans: readonly Span[], sizes: Record<string, number>): PoolUse[] {
  const changes = spans.flatMap((span) =>
    span.kind === "slot" && span.to > span.from
      ? [
          { pool: span.pool, at: span.from, by: span.slots },
          { pool: span.pool, at: span.to, by: -span.slots },
        ]
      : [],
  );
  // A slot that is handed on is freed before it is taken.
  changes.sort((a, b) => a.at - b.at || a.by - b.by);
  const pools = new Map<string, PoolUse>();
  for (const { pool, at, by } of changes) {
    const use = pools.get(pool) ?? { pool, size: sizes[pool] ?? -1, peak: 0, steps: [] };
    const used = (use.steps.at(-1)?.used ?? 0) + by;
    use.steps.push({ at, used });
    use.peak = Math.max(use.peak, used);
    pools.set(pool, use);
  }
  return [...pools.values()].sort((a, b) => b.peak / b.size - a.peak / a.size);
}

/** Keeps the last of the items that would be drawn on one spot. */
export function thinOut<Item>(items: readonly Item[], spot: (item: Item) => string | number): Item[] {
  return [...new Map(items.map((item) => [spot(item), item])).values()];
}
