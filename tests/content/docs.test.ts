import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { expect, it } from "vitest";
import { actionSchema } from "@/lib/airflow/actions";
import { componentSchemas } from "@/lib/content/components";
import { labFileSchema } from "@/lib/content/schemas";
import { openContent } from "@/lib/content/store";
import { packageRoot } from "@/lib/files/package-root";
import { scratchFolder } from "../scratch";
import { render } from "./temp-content";

const doc = (name: string) => readFileSync(join(packageRoot, "docs", name), "utf8");
const cli = join(packageRoot, "bin/runtwice.js");

it("the authoring guide leads from an empty folder to a checked lesson", async () => {
  const cwd = scratchFolder("runtwice курс ");
  const guide = doc("authoring.md");
  let output = "";
  for (const [, sentence, language, block] of guide.matchAll(/(?:([^\n]*):\n\n)?```(\w+)\n(.*?)```/gs)) {
    const [, verb, file] = /(Add to|Replace|[Cc]reate) `(.+)`$/.exec(sentence ?? "") ?? [];
    if (file) (verb === "Add to" ? appendFileSync : writeFileSync)(join(cwd, file), block);
    for (const line of language === "sh" ? block.trim().split("\n") : []) {
      const args = [...line.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word).slice(1);
      // The two servers are tried in the browser tests.
      if (["dev", "start"].includes(args[0])) continue;
      output = execFileSync(process.execPath, [cli, ...args], {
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

it("every link between the docs leads to a file and a heading", () => {
  const prose = (file: string) => readFileSync(file, "utf8").replace(/```.*?```/gs, "");
  const ids = (file: string) => {
    const slugger = new GithubSlugger();
    return [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugger.slug(heading));
  };
  const pages = ["README.md", "CHANGELOG.md", ...readdirSync(join(packageRoot, "docs")).map((name) => `docs/${name}`)];
  const links = pages
    .filter((page) => page.endsWith(".md"))
    .map((page) => join(packageRoot, page))
    .flatMap((page) =>
      [
        ...prose(page)
          .replace(/`.*?`/g, "")
          .matchAll(/\]\((?!https:)([^#)]*)#?([^)]*)\)/g),
      ].map(([, path, id]) => ({
        page,
        target: path ? join(dirname(page), path) : page,
        id,
      })),
    );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({ target, id }) => !existsSync(target) || (id && !ids(target).includes(id)))).toEqual([]);
});
