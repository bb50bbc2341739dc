import { PGlite } from "@electric-sql/pglite";
import { gradeAnswer } from "@/lib/grading/grade";
import { nodeLab } from "@/lib/lab/node-lab";
import { loadExercise } from "@/tests/grading/open-exercise";
import { elapsed, median, type Scoreboard } from "./report";

const ROUNDS = 5;

async function solutionGrader(name: string): Promise<{ grade(): Promise<void>; close(): Promise<void> }> {
  const { bundle, datasets, exercise } = await loadExercise(name);
  const lab = nodeLab({ datasets });
  return {
    async grade() {
      const verdict = await gradeAnswer(lab, exercise, bundle.files["solution.sql"] ?? "");
      if (!verdict.passed) throw new Error("The solution failed, so its time would mean nothing.");
    },
    close: () => lab.close(),
  };
}

export async function run(report: Scoreboard): Promise<void> {
  const plain = await solutionGrader("reload-one-day");
  const overlapping = await solutionGrader("two-reloads-at-once");
  const ours: number[] = [];
  const withOverlap: number[] = [];
  const stock: number[] = [];
  try {
    await plain.grade();
    await overlapping.grade();
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await elapsed(plain.grade));
      withOverlap.push(await elapsed(overlapping.grade));
      let database: PGlite | undefined;
      stock.push(
        await elapsed(async () => {
          database = await PGlite.create();
        }),
      );
      await database?.close();
    }
  } finally {
    await Promise.all([plain.close(), overlapping.close()]);
  }
  report.compare({
    what: "A whole grading of reload-one-day, in a warm lab",
    unit: "ms",
    ours: median(ours),
    baseline: { name: "one start of stock PGlite, with no data", value: median(stock) },
    target: "at most a third",
    met: median(ours) <= median(stock) / 3,
  });
  report.compare({
    what: "A whole grading of two-reloads-at-once, with its overlaps",
    unit: "ms",
    ours: median(withOverlap),
    baseline: { name: "a whole grading of reload-one-day", value: median(ours) },
    target: "under 3×",
    met: median(withOverlap) < median(ours) * 3,
  });
}
