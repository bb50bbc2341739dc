import { readdirSync, readFileSync } from "node:fs";
import { basename, join, posix, sep } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "@/lib/files/package-root";
import { routeTable } from "./route-table";

function sources(folder: string): { path: string; text: string }[] {
  return readdirSync(join(packageRoot, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.[jt]sx?$/.test(path))
    .map((path) => ({ path: path.replaceAll(sep, "/"), text: readFileSync(join(packageRoot, folder, path), "utf8") }));
}

test("the table of who may call what has a row for every page and route, and for no other", () => {
  const routes = sources("app").flatMap(({ path, text }) => {
    const route = posix.dirname(`/${path}`).replace(/\/\([^)]*\)/g, "");
    if (basename(path).startsWith("page.")) return [`PAGE ${route}`];
    if (!basename(path).startsWith("route.")) return [];
    const exported =
      text
        .match(/^export (\{[^}]*\}|.*)/gm)
        ?.map((line) => line.split("=")[0])
        .join() ?? "";
    return (exported.match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g) ?? ["NO METHOD"]).map(
      (method) => `${method} ${route}`,
    );
  });
  expect([...new Set(routeTable.map(([route]) => route))].sort()).toEqual(routes.sort());
});

test("there are no server actions, which would be entrances that the table does not see", () => {
  const actions = ["app", "components", "lib"]
    .flatMap(sources)
    .filter(({ text }) => /^\s*["']use server["']/m.test(text));
  expect(actions.map(({ path }) => path)).toEqual([]);
});
