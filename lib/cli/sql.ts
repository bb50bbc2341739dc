import { Command } from "commander";
import { lineOfError, noticeText, type ScriptResult } from "@/lib/sql/results";
import { contentOption } from "./content-option";
import { withLab } from "./lab";
import { textTable } from "./text-table";
import { readUserFile } from "./user-file";

interface Options {
  dataset?: string;
  content?: string;
  json?: boolean;
}

export const command: Command = new Command("sql")
  .description("Run SQL files, in order, in one new sandbox. An error ends that file only.")
  .argument("<files...>", "SQL files, or - for standard input")
  .option("--dataset <name>", "start from this dataset instead of an empty database")
  .addOption(contentOption())
  .option("--json", "print a line of JSON for each file")
  .action(async (paths: string[], { dataset, content, json }: Options) => {
    const files = paths.map((path) => ({ path, script: readUserFile(path) }));
    await withLab({ dataset, content }, async (lab) => {
      const sandbox = lab.sandbox({ dataset, durable: false });
      for (const { path, script } of files) {
        const result = await sandbox.run(script);
        if (json) console.log(JSON.stringify(asJson(result)));
        else print(path, script, result);
        if (result.error) process.exitCode = 1;
      }
    });
  });

function asJson({ statements, error }: ScriptResult): object {
  return {
    results: statements.flatMap(({ columns, rows }) =>
      columns ? [{ columns: columns.map((c) => c.name), rows }] : [],
    ),
    error: error && { code: error.code, message: error.message },
  };
}

function print(path: string, script: string, { statements, error }: ScriptResult): void {
  for (const { columns, rows, tag, notices } of statements) {
    for (const notice of notices) console.error(noticeText(notice));
    if (!columns) console.log(tag);
    else {
      const table = textTable(
        columns.map(({ name }) => name),
        rows.map((row) => row.map((cell) => cell ?? "NULL")),
      );
      console.log(`${table}\n(${rows.length} ${rows.length === 1 ? "row" : "rows"})\n`);
    }
  }
  if (!error) return;
  for (const notice of error.notices) console.error(noticeText(notice));
  console.error(`${path}:${lineOfError(script, error)}: ${noticeText({ ...error, severity: "ERROR" })}`);
  if (error.where) console.error(`CONTEXT: ${error.where}`);
}
