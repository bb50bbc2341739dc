import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { getMDXComponent } from "mdx-bundler/client";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { formatProblem } from "@/lib/content/problems";
import { scratchFolder } from "../scratch";

export const fixture = join(import.meta.dirname, "fixtures/site");

/** A copy of the fixture that the test may change. */
export function tempContent(name = "content") {
  const parent = scratchFolder();
  const root = join(parent, name);
  cpSync(fixture, root, { recursive: true });
  const path = (file: string) =>
    join(root, /^(courses|datasets|packages)/.test(file) ? file : `courses/pipelines/${file}`);
  const read = (file: string) => readFileSync(path(file), "utf8");
  const write = (file: string, text: string) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), text);
  };
  const edit = (file: string, from: string, to: string) => {
    if (!read(file).includes(from)) throw new Error(`${file} has no ${from}`);
    write(file, read(file).replace(from, to));
  };
  /** Problems as text, with short paths. */
  const lines = (problems) =>
    problems.map((each) => formatProblem(each).replaceAll(`${root}/courses/pipelines/`, "").replaceAll(`${root}/`, ""));
  return { root, parent, path, read, write, edit, lines };
}

/** The HTML of a compiled text, and the props that each lab got. */
export function render({ code }) {
  const labs = [];
  const lab = (name) => (props) => {
    labs.push({ name, ...props });
    return null;
  };
  const components = {
    Html: ({ html }) => createElement("div", { dangerouslySetInnerHTML: { __html: html } }),
    Callout: ({ kind, title, children }) => createElement("aside", { className: kind, title }, children),
    Unlocked: () => null,
    ...Object.fromEntries(
      ["Sandbox", "Sessions", "DagLab", "Python", "Exercise", "TriggerRuleExplorer", "Video"].map((name) => [
        name,
        lab(name),
      ]),
    ),
  };
  return { html: renderToStaticMarkup(createElement(getMDXComponent(code), { components })), labs };
}
