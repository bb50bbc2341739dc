import { z } from "zod";
import { cleanCode } from "./code";
import type { Exercise } from "./exercise";
import { judge, wantedDetail } from "./kinds/graders";
import { reportSchema, type Wanted } from "./report";
import type { Verdict } from "./verdict";

export const submissionSchema = z.object({
  /** The version of the exercise whose scenarios were run. */
  version: z.string().max(40),
  report: reportSchema,
  /** True the second time, when the report holds the detail that was asked for. */
  final: z.boolean().default(false),
});
export type Submission = z.infer<typeof submissionSchema>;

/** The judge's answer to a report without rows: a verdict, or which rows it needs to word one. */
export function judgeSubmission(
  exercise: Exercise,
  code: string,
  { report, final }: Submission,
): { wanted: Wanted } | { verdict: Verdict } {
  const wanted = final ? null : wantedDetail(exercise, report);
  return wanted ? { wanted } : { verdict: judge(exercise, cleanCode(code), report) };
}
