import { join } from "node:path";
import type { DatasetSource } from "@/lib/lab/dataset";
import type { Span } from "@/lib/sql/results";
import { splitScript } from "@/lib/sql/split";
import { lineAt } from "@/lib/text/line-at";
import { cleanPath, Folder } from "../files/folder";
import type { Problem } from "../model";
import { problemAt } from "../problems";

const COPY_FROM_FILE = /(?:^|;)[ \t]*\\?copy\b[^;']{0,5000}?\bfrom\s+'([^']+)'/gim;

export function datasetFile(root: string, name: string): string {
  return join(root, "datasets", `${name}.sql`);
}

export function readDatasets(root: string, problems: Problem[]): DatasetSource[] {
  const folder = Folder.read(join(root, "datasets"), problems);
  return folder.names
    .filter((name) => /^[^/]+\.sql$/.test(name))
    .map((file) => {
      const sql = folder.text(file) ?? "";
      let statements: Span[] | undefined;
      // A dump takes seconds to split, so that is left until a name may be in a comment or among a COPY's rows.
      const isInStatement = (at: number) => {
        statements ??= splitScript(sql);
        return statements.some(({ from, to }) => from < at && at <= to);
      };
      const files: Record<string, string> = {};
      for (const { 0: statement, 1: name = "", index } of sql.matchAll(COPY_FROM_FILE)) {
        const text = folder.text(name);
        const end = index + statement.length;
        if (text !== undefined) files[cleanPath(name)] = text;
        else if (isInStatement(end)) {
          problems.push(problemAt(folder.locate(file), lineAt(sql, end), folder.whyMissing(name)));
        }
      }
      return { name: file.slice(0, -".sql".length), sql, files };
    });
}
