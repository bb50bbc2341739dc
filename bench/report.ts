/** One figure beside its baseline, both measured in the same run. */
export interface Comparison {
  what: string;
  unit: "ms" | "KB" | "MB" | "per second";
  ours: number;
  baseline: { name: string; value: number };
  /** The goal in words, such as "3× sooner", and whether these two figures meet it. */
  target: string;
  met: boolean;
}

export interface Scoreboard {
  compare(comparison: Comparison): void;
  /** A figure with no baseline, or why something could not be measured. */
  note(text: string): void;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export async function elapsed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
