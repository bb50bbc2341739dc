import fc from "fast-check";
import { expect, it } from "vitest";
import type { Outcomes } from "@/lib/content/examples/outcomes";
import { formatFigure } from "@/lib/content/figures/format-figure";
import { resolveFigure } from "@/lib/content/figures/resolve-figure";

const result = {
  tag: "SELECT 2",
  columns: ["city", "total"],
  rows: [
    ["Kazan", "141390.00"],
    ["Omsk", "12.50"],
  ],
};
const xcoms = { return_value: { json: '"2026"', bytes: 6 } };
const outcomes: Outcomes = {
  "a.sql": {
    kind: "sql",
    runs: [{ statements: [{ tag: "INSERT 0 1333" }, result, { tag: "COMMIT" }], error: "boom" }],
  },
  "a.py": {
    kind: "dag",
    queries: { totals: result },
    runs: [
      { dag: "a", id: "1", state: "failed", tasks: { load: { state: "failed", tries: 3, seconds: 3930, xcoms } } },
      {
        dag: "a",
        id: "2",
        state: "success",
        tasks: { "one[0]": { state: "success", tries: 1 }, "one[1]": { state: "skipped", tries: 0 } },
      },
    ],
  },
};

it.each([
  [{ of: "a.sql", row: "Kazan", column: "total" }, "141,390", "141 390"],
  [{ of: "a.sql", row: 2, column: "total" }, "12.50", "12,50"],
  [{ of: "a.sql", row: 1, column: "total", raw: true }, "141390.00", "141390.00"],
  [{ of: "./a.sql", statement: 1 }, "1,333", "1 333"],
  [{ of: "a.sql", show: "rows" }, "2", "2"],
  [{ of: "a.sql", show: "error" }, "boom", "boom"],
  [{ of: "a.py" }, "success", "success"],
  [{ of: "a.py", show: "runs" }, "2", "2"],
  [{ of: "a.py", run: 1, task: "load", show: "duration" }, "1 hr 5 min 30 sec", "1 ч 5 мин 30 с"],
  [{ of: "a.py", run: 1, task: "load", xcom: "return_value" }, "2026", "2026"],
  [{ of: "a.py", task: "one", mapIndex: 1 }, "skipped", "skipped"],
  [{ of: "a.py", task: "one", show: "instances" }, "2", "2"],
  [{ of: "a.py", query: "totals", row: "Omsk", column: "total" }, "12.50", "12,50"],
])("%j prints %s", (props, en, ru) => {
  const printed = ["en", "ru"].map((language) =>
    resolveFigure(props, outcomes, language).text.replaceAll("\u00a0", " "),
  );
  expect(printed).toEqual([en, ru]);
});

it.each([
  [{ of: "b.sql" }, "check --update"],
  [{ of: "a.sql" }, "Name a column: city, total"],
  [{ of: "a.sql", column: "total" }, "Name a row"],
  [{ of: "a.sql", row: 1, column: "totl" }, 'Did you mean "total"?'],
  [{ of: "a.sql", statement: 3 }, "COMMIT reports no row count"],
  [{ of: "a.sql", task: "load" }, "is for DAG examples"],
  [{ of: "a.py", run: 3 }, "There is no run 3"],
  [{ of: "a.py", task: "one" }, "is mapped"],
])("%j is refused", (props, fault) => {
  expect(resolveFigure(props, outcomes, "en").fault).toContain(fault);
});

it("keeps every digit of a number, however long", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 10n ** 40n }), fc.stringMatching(/^\d{1,30}[1-9]$/), (whole, fraction) => {
      expect(formatFigure(`${whole}.${fraction}`, "en", false).replaceAll(",", "")).toBe(`${whole}.${fraction}`);
    }),
  );
});
