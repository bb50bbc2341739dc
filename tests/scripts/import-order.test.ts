import { expect, test } from "vitest";
import { importProblems } from "@/scripts/import-order";

test.each([
  ["lib/sql/a.ts", 'import type { Lab } from "@/lib/lab/lab";'],
  ["lib/accounts/a.ts", 'export { site } from "../server/site";'],
  ["lib/db/a.ts", 'const later = () => import("@/components/ui/button");'],
  ["lib/lab/a.ts", 'import { headers } from "next/headers";'],
  ["lib/cli/a.ts", 'import "@/scripts/build";'],
  ["lib/loose.ts", ""],
])("%s may not hold %s", (path, source) => {
  expect(importProblems(path, source)).toEqual([expect.stringContaining(path)]);
});

test("a file may import its own folder, earlier ones and packages", () => {
  const source = 'import "./b"; import "../db/db"; import "@/lib/sql/split"; import "next/headers";';
  expect(importProblems("lib/server/a.ts", source)).toEqual([]);
});
