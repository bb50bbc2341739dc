import { join } from "node:path";
import type { DatasetSource } from "@/lib/lab/dataset";
import { isPgDump } from "@/lib/sql/dumps/one-database";
import type { Span } from "@/lib/sql/results";
import { splitScript } from "@/lib/sql/split";
import { lineAt } from "@/lib/text/line-at";
import { cleanPath, Folder, listFolder } from "../files/folder";
import { whyPackedAt } from "../files/packed-dump";
import type { Problem } from "../model";
import { problemAt } from "../problems";

const COPY_FROM_FILE = /(?:^|;)[ \t]*\\?copy\b[^;']{0,5000}?\bfrom\s+'([^']+)'/gim;

export function datasetFile(root: string, name: string): string {
  return join(root, "datasets", `${name}.sql`);
}

/** A carriage return in one of a dump's strings is data, unless every line has been given one. */
export function plainLineEnds(sql: string): string {
  if (!isPgDump(sql)) return sql.replace(/\r\n?/g, "\n");
  return sql[sql.indexOf("\n") - 1] === "\r" ? sql.replaceAll("\r\n", "\n") : sql;
}

/** The line that the lab blames for a dataset that does not load, if it names one. */
export function faultInDataset(error: Error): { line: number; message: string } | undefined {
  const [, line, message = ""] = /, line (\d+): (.*)/s.exec(error.message) ?? [];
  return line ? { line: Number(line), message } : undefined;
}

/** The dumps that are not SQL, and so are not datasets: each one's would-be name, and why. */
export function packedDumps(root: string): [name: string, why: string][] {
  const { files, folders } = listFolder(join(root, "datasets"));
  return [...files, ...folders].flatMap((entry) => {
    const why = whyPackedAt(join(root, "datasets", entry));
    return why ? [[entry.replace(/\..*/, ""), `Cannot use datasets/${entry}: ${why}.`]] : [];
  });
}

/** What a lesson is told of the datasets. */
export function availableIn(root: string, datasets: DatasetSource[]) {
  return { datasets: datasets.map(({ name }) => name), packedDumps: packedDumps(root) };
}

export function readDatasets(root: string, problems: Problem[]): DatasetSource[] {
  const folder = Folder.read(join(root, "datasets"), problems);
  return folder.names
    .filter((name) => /^[^/]+\.sql$/.test(name))
    .map((file) => {
      const sql = folder.text(file, (bytes) => plainLineEnds(new TextDecoder().decode(bytes))) ?? "";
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
