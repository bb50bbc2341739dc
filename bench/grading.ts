import { PGlite } from "@electric-sql/pglite";
import { gradeAnswer } from "@/lib/grading/grade";
import { nodeLab } from "@/lib/lab/node-lab";
import { loadExercise } from "@/tests/grading/open-exercise";
import { elapsed, median, type Scoreboard } from "./report";

const ROUNDS = 5;

export async function run(report: Scoreboard): Promise<void> {
  const { bundle, datasets, exercise } = await loadExercise("reload-one-day");
  const lab = nodeLab({ datasets });
  const grade = async () => {
    const verdict = await gradeAnswer(lab, exercise, bundle.files["solution.sql"] ?? "");
    if (!verdict.passed) throw new Error("The solution failed, so its time would mean nothing.");
  };

  const ours: number[] = [];
  const stock: number[] = [];
  try {
    await grade();
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await elapsed(grade));
      let database: PGlite | undefined;
      stock.push(
        await elapsed(async () => {
          database = await PGlite.create();
        }),
      );
      await database?.close();
    }
  } finally {
    await lab.close();
  }
  report.compare({
    what: "A whole grading of reload-one-day, in a warm lab",
    unit: "ms",
    ours: median(ours),
    baseline: { name: "one start of stock PGlite, with no data", value: median(stock) },
    target: "at most a third",
    met: median(ours) <= median(stock) / 3,
  });
}
