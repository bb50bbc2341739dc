import { expect, test } from "vitest";
import { z } from "zod";
import { parseYaml } from "@/lib/content/files/yaml-file";

function read(text) {
  const problems: string[] = [];
  const value = parseYaml(text, z.unknown(), (line, message) => problems.push(`${line}: ${message}`))?.value;
  return { value, problems };
}

test.each(["!Important news", "*bold*", "{{ ds }}", "!!binary aGk="])(
  "the value %s is refused on its line",
  (value) => {
    expect(read(`a: 1\nb: ${value}\n`)).toEqual({ problems: [expect.stringMatching(/^2: .* in quotes\.$/)] });
  },
);

test("anchors merge, and dates and words stay text", () => {
  expect(read("a: &x { day: 2026-06-01 }\nb: { <<: *x, sure: yes }").value.b).toEqual({
    day: "2026-06-01",
    sure: "yes",
  });
});

test("aliases that multiply a short file into a huge value are refused", () => {
  const levels = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]`);
  expect(read(["k0: &k0 x", ...levels].join("\n")).problems).toEqual([expect.stringContaining("alias count")]);
});
