import fc from "fast-check";
import { expect, test } from "vitest";
import { explainTask } from "@/lib/airflow/explain";
import { judgeRule, TRIGGER_RULES } from "@/lib/airflow/trigger-rules";
import { reportSchema } from "@/lib/grading/report";
import { verdictMessage } from "@/lib/grading/story/message";
import { sayDuration, sayInstant, sayParts } from "@/lib/grading/story/say";
import { plainVerdict, verdictSchema } from "@/lib/grading/verdict";

/** A reason as the server reads it from a browser's report. */
function received(reason: unknown) {
  const stop = { step: 0, moment: "after", fault: { kind: "action-refused", problem: "limit", reason } };
  const [report] = reportSchema.parse(JSON.parse(JSON.stringify([{ id: "a", looks: [], crashPoints: 0, stop }])));
  return report.stop.fault.reason;
}

test("a reason reaches the server whole, however many tasks it names", () => {
  const task = fc.record({
    taskId: fc.constantFrom("load", "x".repeat(250)),
    mapIndex: fc.constant(-1),
    state: fc.constantFrom("success", "failed", "upstream_failed", "skipped"),
  });
  fc.assert(
    fc.property(fc.constantFrom(...TRIGGER_RULES), fc.array(task, { maxLength: 8 }), (rule, upstream) => {
      const reason = explainTask({ kind: "returned", startedBy: judgeRule(rule, upstream) });
      expect(sayParts(received(reason))).toEqual(sayParts(reason));
    }),
  );
});

test.each([
  ["another area's message", { key: "account.title" }],
  ["finished sentences", { en: "Failed.", ru: "Упала." }],
  ["too many parts", Array(5000).fill("word")],
  ["too deep a nest", JSON.parse(`${"[".repeat(50)}"a"${"]".repeat(50)}`)],
])("a reason of %s is dropped", (_, reason) => {
  expect(received(reason)).toBe("");
});

test("days and durations are written as each language writes them", () => {
  expect(sayInstant("2026-06-01")).toMatchObject({ en: "1 June 2026", ru: "1 июня 2026" });
  expect(sayInstant("2026-12-31T23:30:00Z")).toMatchObject({ en: "31 December 2026, 23:30 UTC" });
  expect(sayDuration(7260)).toMatchObject({ en: "2 hours 1 minute", ru: "2 часа 1 минута" });
});

test("a stored verdict reads in its own words, whichever languages the site had then", () => {
  const read = (words: object) => verdictSchema.parse(plainVerdict(false, [words]));
  const released = read({ en: "Words of an old release.", ru: "Слова старой версии." });
  expect(verdictMessage(released, "en")).toBe("Words of an old release.");
  expect(verdictMessage(released, "ru")).toBe("Слова старой версии.");
  expect(verdictMessage(read({ en: "Passed.", eo: "Sukcesis." }), "ru")).toBe("Passed.");
});
