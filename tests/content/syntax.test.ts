import { describe, expect, it } from "vitest";
import { findElements } from "@/lib/content/mdx/elements";
import { parseMdx } from "@/lib/content/mdx/parse";
import { checkElements } from "@/lib/content/mdx/uses";

function problemsOf(text: string) {
  const problems: string[] = [];
  const report = (line, message) => problems.push(`${line}: ${message}`);
  const tree = parseMdx(text, report);
  checkElements(tree ? findElements(tree, report) : [], report);
  return problems.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
}

describe("a slip in MDX gets its line and its fix", () => {
  it.each([
    ["The day is {{ ds }} here.", "Put it in backticks (`{{ ds }}`)"],
    ["{{ ds }}", "Put it in backticks (`{{ ds }}`)"],
    ["Use {{ macros.ds_add(ds, -1) }} for that.", "Put it in backticks (`{{ macros.ds_add(ds, -1) }}`)"],
    ["A loop is {% for x in y %} there.", "(`{% for x in y %}`)"],
    ['The conf is {"a": 1} by default.', '(`{"a": 1}`)'],
    ["An empty dict, {}, is fine.", "(`{}`)"],
    ["A lone { brace.", "write \\{"],
    ["It takes <10s to run.", "Put it in backticks (`<10s`), or write \\< or &lt;"],
    ["When a <= b it ends.", "(`<=`)"],
    ["Write b << a for that.", "(`<<`)"],
    ["Replace <table_name> with yours.", "(`<table_name>`)"],
    ["See <https://example.com> too.", "without < and >"],
    ["<!-- note -->", "{/* a comment */}"],
    ["One<br>two", "<br />"],
    ["import pandas as pd", "put code in a fence"],
    ['import X from "./x"', "Components need no import"],
    ['<Sandbox file="a.sql">', 'End the tag with "/>"'],
    ["<Sandbox file=a.sql />", "This <Sandbox> tag is malformed"],
    ["<Callout>", "<Callout> is not closed"],
    ["</Callout>", "</Callout> closes nothing"],
    ['<Sandbx file="a.sql" />', 'Unknown component <Sandbx>. Did you mean "Sandbox"?'],
    ['<Sandbox file="a.sql" datset="x" />', 'Unknown prop "datset". Did you mean "dataset"?'],
    ["<Sandbox />", 'The prop "file" is missing'],
    ["<Sandbox file={name} />", "must be a plain value"],
    ['<Callout kind="warnign" />', 'Did you mean "warning"?'],
    ['See <Sandbox file="a.sql" /> here.', "on a line of its own"],
    ["- <Paywall />", "outside any list"],
    ['<span style="color: red">x</span>', "as an object"],
  ])("%s", (line, fix) => {
    const problems = problemsOf(`# Title\n\nFine \`{{ ds }}\` text.\n\n${line}\n\nMore text.\n`);
    expect(problems).toEqual([expect.stringMatching(/^5: /)]);
    expect(problems[0]).toContain(fix);
  });

  it("reports all the slips of a file at once", () => {
    const text = 'a <10s\n\nb {{ a.b }}\n\n<Nope />\n\nc {{ ds }} and\nd <5\n\n<Callout kind="x">\nok\n</Callout>\n';
    expect(problemsOf(text).map((problem) => Number.parseInt(problem, 10))).toEqual([1, 3, 5, 7, 8, 10]);
  });

  it("accepts comments, quoted text, escapes and plain HTML", () => {
    expect(
      problemsOf('a < b, \\{x}, {"{{ ds }}"}, <kbd>Ctrl</kbd> {/* note */}\n\n<Callout kind=" Note ">Hi</Callout>'),
    ).toEqual([]);
  });
});
