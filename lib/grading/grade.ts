import type { Lab } from "@/lib/lab/lab";
import { cleanCode } from "./code";
import type { Exercise } from "./exercise";
import { judge, wantedDetail } from "./kinds/graders";
import { runAnswer } from "./kinds/playbooks";
import { reportSchema } from "./report";
import type { Verdict } from "./verdict";
import { forWire } from "./wire";

/** Runner and judge in one process. The judge is given just what a server would be, so their verdicts are the same. */
export async function gradeAnswer(lab: Lab, exercise: Exercise, answer: string): Promise<Verdict> {
  const code = cleanCode(answer);
  const report = await runAnswer(lab, exercise.plan, code);
  const wanted = wantedDetail(exercise, forWire(report)) ?? undefined;
  return judge(exercise, code, reportSchema.parse(forWire(report, wanted)));
}
