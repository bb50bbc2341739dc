import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { actionSchema } from "@/lib/airflow/actions";
import { componentSchemas } from "@/lib/content/components";
import { labFileSchema } from "@/lib/content/schemas";
import { openContent } from "@/lib/content/store";
import { packageRoot } from "@/lib/package-root";
import { render } from "./temp-content";

const doc = (name: string) => readFileSync(join(packageRoot, "docs", name), "utf8");
const cli = ["node_modules/tsx/dist/cli.mjs", "tsconfig.json", "lib/cli/main.ts"].map((file) =>
  join(packageRoot, file),
);

it("the authoring guide leads from an empty folder to a checked lesson", { timeout: 400_000 }, async () => {
  const cwd = mkdtempSync(join(tmpdir(), "runtwice курс "));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const guide = doc("authoring.md");
  let output = "";
  for (const [, sentence, language, block] of guide.matchAll(/(?:([^\n]*):\n\n)?```(\w+)\n(.*?)```/gs)) {
    const [, verb, file] = /(Add to|Replace|[Cc]reate) `(.+)`$/.exec(sentence ?? "") ?? [];
    if (file) (verb === "Add to" ? appendFileSync : writeFileSync)(join(cwd, file), block);
    for (const line of language === "sh" ? block.trim().split("\n") : []) {
      const args = [...line.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word).slice(1);
      // The two servers are tried in the browser tests.
      if (["dev", "start"].includes(args[0])) continue;
      output = execFileSync(process.execPath, [cli[0], "--tsconfig", cli[1], cli[2], ...args], {
        cwd,
        encoding: "utf8",
        stdio: "pipe",
      });
    }
  }
  expect(output).toBe("Checked 2 lessons and 1 exercise: no problems.\n");

  const { current } = await openContent({ folder: join(cwd, "content") });
  const { html, labs } = render(await current.lessonText(current.lesson("parcels", "rerun"), "en", false));
  expect(labs).toMatchObject([
    { name: "Sandbox" },
    { name: "DagLab", dags: [{ dagId: "nightly" }] },
    { name: "Exercise" },
  ]);
  const promised = [...guide.matchAll(/The lesson now says "(.*)"/g)].map(([, sentence]) => sentence);
  expect(promised).toHaveLength(2);
  for (const sentence of promised) expect(html.replace(/<[^>]*>/g, "")).toContain(sentence);
});

it("the reference names every component, prop, setup field and action", () => {
  const reference = doc("components.md");
  const names = [
    ...Object.entries(componentSchemas).flatMap(([name, { shape }]) => [`<${name}`, ...Object.keys(shape)]),
    ...Object.keys(labFileSchema.shape),
    ...actionSchema.options.flatMap(({ shape }) => [shape.type.value, ...Object.keys(shape)]),
  ];
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(reference))).toEqual([]);
});
