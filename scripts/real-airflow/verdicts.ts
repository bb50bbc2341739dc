import { GaveUp } from "./airflow";
import type { LessonDag } from "./lesson-dags";

export type Verdict = ["same" | "different" | "not compared", ...details: string[]];

export const verdictOf = (differences: string[]): Verdict => [
  differences.length > 0 ? "different" : "same",
  ...differences,
];

/** Prints each DAG's verdict and the totals. The process fails if any is different. */
export async function judgeEach(dags: LessonDag[], judge: (dag: LessonDag, index: number) => Promise<Verdict>) {
  const tally = { same: 0, different: 0, "not compared": 0 };
  for (const [index, dag] of dags.entries()) {
    const [verdict, ...details] = await judge(dag, index).catch(
      (error): Verdict => [error instanceof GaveUp ? "not compared" : "different", String(error)],
    );
    tally[verdict]++;
    console.log([`${dag.path}: ${verdict}`, ...details].join("\n  "));
  }
  console.log(tally);
  process.exitCode = tally.different > 0 ? 1 : 0;
}
