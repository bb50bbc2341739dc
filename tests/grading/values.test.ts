import fc from "fast-check";
import { expect, test } from "vitest";
import { lineInFile } from "@/lib/grading/code";
import { sameAnswer } from "@/lib/grading/kinds/prediction/fields";
import { compareRows } from "@/lib/grading/row-difference";
import { withinLimit } from "@/lib/grading/run/crash-points";
import { findingOf, plainValue, textTable } from "@/lib/grading/table";
import { fillTemplate, unquotedPlaceholder } from "@/lib/grading/template";

const rows = fc.array(fc.array(fc.constantFrom(null, "", "a", "null", "a,a", '"'), { minLength: 2, maxLength: 2 }), {
  maxLength: 5,
});

test("two results have one digest exactly when no row is missing or extra", () => {
  fc.assert(
    fc.property(rows, rows, (some, more) => {
      const table = textTable(["a", "b"], some);
      const other = textTable(["x", "y"], [...more, ...some.slice(1)].reverse());
      const { missing, extra, changed } = compareRows(table, other);
      expect(findingOf(table).digest === findingOf(other).digest).toBe(!missing?.count && !extra?.count && !changed);
      expect((missing?.count ?? 0) - (extra?.count ?? 0)).toBe(table.count - other.count);
      expect(findingOf(textTable(["x", "y"], some.toReversed())).digest).toBe(findingOf(table).digest);
    }),
  );
});

test.each([
  ["by the first column", ["1 a x", "2 b y"], ["2 b z", "1 a x"], { key: 1, columns: [2], count: 1 }],
  ["by two, if one is not enough", ["1 a x", "1 b y"], ["1 a w", "1 b z"], { key: 2, columns: [2], count: 2 }],
  ["when each is alone", ["1 a x"], ["2 a y"], { key: 0, columns: [0, 2], count: 1 }],
  ["not when their keys differ", ["1 a x", "2 b y"], ["1 a x", "3 b y"], undefined],
  ["not when one is merely doubled", ["1 a x", "2 b y"], ["1 a x", "1 a x"], undefined],
])("rows that differ are paired %s", (_, expected, actual, paired) => {
  const table = (lines: string[]) =>
    textTable(
      ["id", "city", "note"],
      lines.map((line) => line.split(" ")),
    );
  const { changed } = compareRows(table(expected), table(actual));
  expect(changed && { key: changed.key, columns: changed.columns, count: changed.count }).toEqual(paired);
});

test.each([
  ["12.50", "12.5", "number", true],
  ["100.00", "100", "number", true],
  ["100", "1", "number", false],
  ["0.3333333333333333", "0.33333333333333333333", "number", true],
  ["0.30000000000000004", "0.30", "number", true],
  ["1e-07", "0.0000001", "number", true],
  ["9007199254740993", "9007199254740992", "number", false],
  ["1234567890123.45", "1234567890123.46", "number", false],
  ["2026-06-01 00:00:00+00", "2026-06-01", "time", true],
  ["2026-06-01 00:00:01+00", "2026-06-01", "time", false],
  ["1.10", "1.1", "text", false],
] as const)("%s and %s, as %s, are one value: %s", (a, b, kind, same) => {
  expect(plainValue(a, kind) === plainValue(b, kind)).toBe(same);
});

test.each([
  [" 70 695,5", "70695.50", true],
  ["70,695", "70695.00", true],
  ["70,695", "70695.5", false],
  ["TRUE", "t", true],
  ["None", "null", true],
  ["Kazan", '"kazan"', true],
  ["['a', 1]", '["a",1]', true],
  ["[‘a’, 1]", '["a",1]', true],
  ["«Kazan»", '"kazan"', true],
  ["33", "333", false],
])("the prediction %s for %s is right: %s", (given, actual, right) => {
  expect(sameAnswer(given, actual)).toBe(right);
});

test("templates are filled in, and arrays are left alone", () => {
  expect(
    fillTemplate("{{ds}} {{- DS -}} {{ ds_nodash }} {{ macros.ds_add(ds, -1) }} '{{1,2},{3,4}}'", "2026-03-01"),
  ).toBe("2026-03-01 2026-03-01 20260301 2026-02-28 '{{1,2},{3,4}}'");
});

test.each([
  ["day = {{ ds }}", "{{ ds }}"],
  [`city = 'it''s' AND day = "{{ds}}"`, "{{ds}}"],
  ["day = '{{ ds }}' AND at > '{{ ds }} 03:00'", null],
  ["id = {{ ds_nodash }} -- {{ ds }}", null],
])("the date that is left unquoted in %s is %s", (line, found) => {
  expect(unquotedPlaceholder(line)).toBe(found);
});

test("an error in another file marks no line of the answer", () => {
  const lines = ["dag.py", "/dags/dag.py", "/dags/other_dag.py", null].map((file) =>
    lineInFile({ file, line: 7 }, "dag.py"),
  );
  expect(lines).toEqual([7, 7, null, null]);
});

test("too many crash points are thinned, keeping both ends", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), (length) => {
      const kept = withinLimit(Array.from({ length }, (_, index) => index));
      expect([kept[0], kept.at(-1)]).toEqual([0, length - 1]);
      expect(kept.length).toBeLessThanOrEqual(120);
      if (length <= 120) expect(kept).toHaveLength(length);
    }),
  );
});
