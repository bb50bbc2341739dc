import { afterAll, expect, test } from "vitest";
import { exerciseWith } from "@/lib/grading/exercise";
import { gradeAnswer } from "@/lib/grading/grade";
import { judge } from "@/lib/grading/kinds/graders";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { consoleScript, consoleSetting } from "@/lib/grading/kinds/sql/console-script";
import { holdAt } from "@/lib/grading/kinds/sql/overlap";
import { sandboxOptions, sqlScenarios } from "@/lib/grading/kinds/sql/plan";
import { sqlMoves } from "@/lib/grading/kinds/sql/replay";
import { evidenceLines, verdictMessage } from "@/lib/grading/story/message";
import { nodeLab } from "@/lib/lab/node-lab";
import { loadExercise } from "./open-exercise";
import { rightAnswers, wrongAnswers } from "./overlap-answers";

// The exercise's other scenarios are those of reload-one-day, which has its own tests.
const { bundle, datasets, exercise: whole } = await loadExercise("two-reloads-at-once", "content");
const scenarios = bundle.definition.scenarios.filter(({ id }) => id.startsWith("overlap"));
const exercise = exerciseWith({ ...bundle, definition: { ...bundle.definition, scenarios } }, whole.expected);
const lab = nodeLab({ datasets });
afterAll(() => lab.close());

test.each(Object.entries(rightAnswers))("passes %s", async (_, code) => {
  expect(verdictMessage(await gradeAnswer(lab, exercise, code), "en")).toMatch(/^Passed.* Two runs overlapped in/);
});

test.each(Object.entries(wrongAnswers))("fails %s", async (_, [code, ending, mistake]) => {
  const report = await runAnswer(lab, exercise.plan, code);
  const verdict = judge(exercise, code, report);
  expect(verdict, verdictMessage(verdict, "en")).toMatchObject({
    mistake,
    scenario: { place: { moment: "overlapped" } },
  });
  const { stop } = report.find(({ id }) => id === verdict.scenario.id);
  expect(verdict.evidence.some(({ kind }) => kind === "rows") ? "rows" : stop.fault.code).toBe(ending);
});

test("tells a deadlock as two columns, in each language", async () => {
  const verdict = await gradeAnswer(lab, exercise, bundle.files["mistakes/lock-upgrade.sql"]);
  expect(verdictMessage(verdict, "en")).toContain("The first run is held up after statement 2, your `LOCK`.");
  const lines = evidenceLines(verdict.evidence[0], "en");
  expect(lines[0]).toMatch(/^First run +\| Second run$/);
  expect(lines.join("\n")).toMatch(/^ +\| → waits for a lock on `fact_orders`$.*^→ ERROR: deadlock detected +\|$/ms);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(evidenceLines(verdict.evidence[0], "ru").join("\n")).toContain("→ ОШИБКА: deadlock detected");
});

test("a report that leaves the overlaps out does not pass", async () => {
  const code = bundle.files["starter.sql"];
  const report = await runAnswer(lab, exercise.plan, code);
  const partial = report.map((one) => ({ ...one, looks: one.looks.filter(({ moment }) => moment !== "overlapped") }));
  expect(verdictMessage(judge(exercise, code, partial), "en")).toContain("did not run to its end");
});

test.each([
  ["the starter", bundle.files["starter.sql"]],
  ["one statement", wrongAnswers["one statement"][0]],
  ["a late session lock", bundle.files["mistakes/late-lock.sql"].replace("_xact", "")],
])("the consoles repeat what went wrong with %s", async (_, code) => {
  const { plan } = exercise;
  const { id, place } = (await gradeAnswer(lab, exercise, code)).scenario;
  const moves = sqlMoves(
    plan,
    sqlScenarios(plan).find((one) => one.id === id),
    code,
    place,
  );
  const move = moves.at(-1);
  const turns = await lab.sandbox(sandboxOptions(plan)).overlap(move.sql, holdAt(move.overlap));
  const script = consoleScript(move.sql, move.overlap, turns, { commitsItself: "", connectionCloses: "" });

  const consoles = lab.sandbox(consoleSetting(plan, moves.slice(0, -1), move));
  const { error, statements, report } = await consoles.run(`${script}\nSELECT count(*) FROM fact_orders;`);
  expect({ error, rows: statements.at(-1).rows }).toEqual({ error: null, rows: [["666"]] });
  expect(report.sessions).toMatchObject([1, 2].map(() => ({ transaction: "idle", waiting: null })));
});
