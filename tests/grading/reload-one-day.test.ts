import { afterAll, expect, test } from "vitest";
import { gradeAnswer } from "@/lib/grading/grade";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { verdictMessage } from "@/lib/grading/story/message";
import { forWire } from "@/lib/grading/wire";
import { nodeLab } from "@/lib/lab/node-lab";
import { loadExercise } from "./open-exercise";
import { rightAnswers, wrongAnswers } from "./reload-answers";

const { bundle, datasets, exercise } = await loadExercise("reload-one-day", "content");
const lab = nodeLab({ datasets });
afterAll(() => lab.close());

test.each(Object.entries(rightAnswers))("passes %s", async (_, code) => {
  expect(verdictMessage(await gradeAnswer(lab, exercise, code), "en")).toMatch(/^Passed/);
});

test.each(Object.entries(wrongAnswers))("fails %s", async (_, [code, scenario, mistake = null]) => {
  const verdict = await gradeAnswer(lab, exercise, code);
  expect(verdict, verdictMessage(verdict, "en")).toMatchObject({ passed: false, scenario: { id: scenario }, mistake });
  // An answer with a typo would fail too, and prove nothing.
  expect(verdictMessage(verdict, "en")).not.toMatch(/syntax error|column .* does not exist/);
});

test("tells a crash as a story, with the rows that were lost", async () => {
  const verdict = await gradeAnswer(lab, exercise, bundle.files["mistakes/no-transaction.sql"] ?? "");
  expect(verdictMessage(verdict, "en")).toContain(
    "Run again for 10 June 2026. The connection dropped after statement 1, your `DELETE`. " +
      "That statement had already committed. " +
      "That day in `fact_orders`: 0 rows now. It had 4, and a whole run leaves 5.",
  );
  expect(verdictMessage(verdict, "ru")).toContain("сейчас 0 строк. Было 4");
  expect(verdict.evidence).toMatchObject([{ kind: "rows", missing: { count: 4 }, extra: { count: 0 } }]);
});

test("a passing report is a few kilobytes on the wire", async () => {
  const report = await runAnswer(lab, exercise.plan, bundle.files["solution.sql"] ?? "");
  expect(JSON.stringify(forWire(report)).length).toBeLessThan(6000);
});
