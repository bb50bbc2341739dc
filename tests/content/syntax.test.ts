import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findElements } from "@/lib/content/mdx/elements";
import { parseMdx } from "@/lib/content/mdx/parse";
import { quickScan } from "@/lib/content/mdx/quick-scan";
import { checkElements } from "@/lib/content/mdx/uses";

function parse(text: string) {
  const problems: string[] = [];
  const report = (line, message) => problems.push(`${line}: ${message}`);
  const tree = parseMdx(text, report);
  return { elements: tree ? findElements(tree, report) : [], problems, report };
}

function problemsOf(text: string) {
  const { elements, problems, report } = parse(text);
  checkElements(elements, report);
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

describe("the quick scan", () => {
  const pieces = [
    ...[
      "word",
      "слово",
      " ",
      " ",
      "  ",
      "    ",
      "\t",
      "\n",
      "\n",
      "\n",
      "\n\n",
      "\n\n",
      "\n\n",
      "- ",
      "1. ",
      "> ",
      "# ",
      "*",
      "_",
      "~~",
    ],
    ...[
      "`a`",
      "`{{ ds }}`",
      "`a | <b`",
      "`",
      "``",
      "\\",
      "|",
      "| a | b |\n|---|---|\n",
      "---",
      "===",
      "[",
      "]",
      "(",
      ")",
      "!",
      "}",
    ],
    ...[
      "\n```sql\n{ <1\n```\n",
      "```",
      "\n  ```\n  {\n  ```\n",
      "~~~",
      "< ",
      "<1",
      "{",
      "import ",
      "[a](b)",
      "![a](b.png)",
      "[a]: b",
      "[^a]",
      "![a]",
      "{/* c */}",
      "<kbd>a</kbd>",
      "\n<details>\n",
      "\n</details>\n",
    ],
    ...[
      '<Figure of="a" row={1} />',
      '\n<Sandbox file="a" fails />\n',
      '\n<DagLab\n  file="a"\n  views={["code"]}\n/>\n',
      "http://a.b/c",
    ],
    ...[
      '\n<Callout kind="note">\n',
      "\n</Callout>\n",
      "\n<Callout>\ntext\n</Callout>\n",
      "\n\n<Callout>\n- a\n</Callout>\n",
      "<Paywall />",
    ],
  ];

  it("agrees with the parser whenever it gives an answer", () => {
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join(""));
    fc.assert(
      fc.property(texts, (text) => {
        const quick = quickScan(text);
        fc.pre(quick !== undefined);
        const { elements, problems } = parse(text);
        expect(problems).toEqual([]);
        expect(quick).toEqual(elements);
      }),
      { numRuns: Number(process.env.RUNS ?? 1000) },
    );
  });

  it("gives an answer for a text as lessons are written", () => {
    const text = [
      "A `{{ ds }}` and a < b, [a link](../other#part) and [another](https://example.com/a).",
      'It has <Figure of="a.sql" row={2} /> rows:\n<Figure of="a.sql" /> in all.',
      '<DagLab\n  file="a.py"\n  views={["code", "graph"]}\n/>',
      '1. First\n   ```python\n   a = {"b": 1}\n   ```\n2. Second',
      '<Callout kind="note" title="Mind this">\n- one\n- two\n</Callout>',
      '| a | b |\n|---|---|\n| `x` | <Figure of="a.sql" /> |',
      "![A graph](images/my_graph.png)",
    ].join("\n\n");
    expect(quickScan(text)).toEqual(parse(text).elements);
  });
});
