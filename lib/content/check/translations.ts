import { basename } from "node:path";
import { isExample } from "../examples/example";
import type { Text } from "../mdx/read-text";
import type { Use } from "../mdx/uses";
import type { Problem } from "../model";
import { problemAt } from "../problems";

/** Each translation must have the original's labs, exercises and paywall, in the same order. */
export function translationProblems([original, ...translations]: Text[]): Problem[] {
  if (!original?.whole) return [];
  const theirs = skeleton(original);
  const at = (line: number) => `${basename(original.file)}:${line}`;
  return translations
    .filter(({ whole }) => whole)
    .flatMap((translation) => {
      const own = skeleton(translation);
      const report = (line: number, message: string) =>
        problemAt(translation.file, line, `The translation differs: ${message}`);
      const extra = [...own];
      const missing = theirs.filter(({ tag }) => {
        const index = extra.findIndex((each) => each.tag === tag);
        if (index >= 0) extra.splice(index, 1);
        return index < 0;
      });

      const problems = missing.map((lacking) => {
        const index = extra.findIndex(({ name }) => name === lacking.name);
        const [changed] = index < 0 ? [] : extra.splice(index, 1);
        if (changed) return report(changed.line, `this is ${changed.tag}, but ${at(lacking.line)} has ${lacking.tag}.`);
        const near = own[theirs.indexOf(lacking)] ?? own.at(-1);
        return report(near?.line ?? 1, `it lacks ${lacking.tag}, which ${at(lacking.line)} has.`);
      });
      problems.push(...extra.map(({ tag, line }) => report(line, `${tag} is not in ${basename(original.file)}.`)));
      if (problems.length > 0) return problems;

      const index = own.findIndex(({ tag }, position) => tag !== theirs[position]?.tag);
      const [moved, wanted] = [own[index], theirs[index]];
      return moved && wanted
        ? [report(moved.line, `${wanted.tag} comes before this ${moved.tag} at ${at(wanted.line)}.`)]
        : [];
    });
}

function skeleton({ uses }: Text): { name: string; tag: string; line: number }[] {
  const kept = uses.filter(
    (use) => isExample(use) || ["Exercise", "Paywall", "TriggerRuleExplorer"].includes(use.name),
  );
  return kept.map((use) => ({ name: use.name, tag: tagOf(use), line: use.line }));
}

function tagOf({ name, props }: Use): string {
  const written = Object.entries(props)
    .filter(([prop]) => prop !== "title")
    .map(([prop, value]) =>
      typeof value === "string" ? ` ${prop}="${value}"` : ` ${prop}={${JSON.stringify(value)}}`,
    );
  return `<${name}${written.join("")} />`;
}
