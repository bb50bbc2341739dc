import type { Lab } from "@/lib/lab/lab";
import { codeFile, type ExerciseProblem, otherSolutions } from "../bundle";
import type { Expected } from "../expected";
import { verdictMessage } from "../story/message";
import type { Standard } from "./failures";
import { judgeReport } from "./judge";
import { fitsCode, fittingMistakes } from "./known-mistakes";
import { failing, type Rehearsal, recordMistakes, type Tried, tryFile } from "./record";

/** Shows that every solution passes, the starter fails, and each known mistake fails with its own explanation. */
export async function proveScenarios(lab: Lab, rehearsal: Rehearsal, expected: Expected): Promise<ExerciseProblem[]> {
  const { playbook, definition } = rehearsal;
  const standard = { playbook, expected, mistakes: definition.mistakes };
  const problems = (await recordMistakes(lab, rehearsal, expected)).flatMap((one) => mistakeProblems(standard, one));

  const starter = await tryFile(lab, rehearsal, codeFile(playbook.language, "starter"));
  const feedback = judgeReport(standard, starter.code, starter.report);
  if (feedback.passed)
    problems.push({ file: starter.file, message: "The starter passes. Add a scenario that it fails." });
  expected.starter = verdictMessage(feedback, "en");

  for (const file of otherSolutions(rehearsal)) {
    const { code, report } = await tryFile(lab, rehearsal, file);
    const verdict = judgeReport(standard, code, report);
    if (!verdict.passed) problems.push(failing("This right answer", file, verdict));
  }
  return problems;
}

function mistakeProblems(
  standard: Standard,
  { name, file, code, report }: Tried & { name: string },
): ExerciseProblem[] {
  const verdict = judgeReport(standard, code, report);
  if (verdict.mistake === name) return [];
  if (verdict.passed) return [{ file, message: "This mistake passes. Add a scenario that it fails." }];
  if (fitsCode(standard.mistakes[name] ?? "", standard.playbook.language, code) === false)
    return [{ file, message: `This code does not fit the \`has\` and \`lacks\` of "${name}".` }];

  const twin = fittingMistakes(standard, code, report).find((other) => other !== name);
  const message = twin
    ? `This mistake fails just as "${twin}" does, so neither is explained. Add a scenario that tells them apart, or \`has\` or \`lacks\` to each.`
    : `This mistake fails in too common a way to be recognised: ${verdictMessage(verdict, "en")}`;
  return [{ file, line: verdict.line ?? undefined, message }];
}
