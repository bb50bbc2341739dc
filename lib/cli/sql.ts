import { Command } from "commander";
import { LabError, type Sandbox } from "@/lib/lab/lab";
import type { ScriptResult, SqlError } from "@/lib/sql/results";
import { contentOption } from "./content-option";
import { withLab } from "./lab";
import { stepsAsJson } from "./sql-steps";
import { outlastingWaits, printScript, printSessions, type SqlFile } from "./sql-text";
import { timeLimitOption } from "./time-limit-option";
import { readCopiedFiles, readUserFile } from "./user-file";

interface Options {
  dataset?: string;
  content?: string;
  timeLimit: number;
  json?: boolean;
}

export const command: Command = new Command("sql")
  .description(
    'Run SQL files, in order, in one new sandbox. An error ends that file only. A line "\\session NAME" switches session.',
  )
  .argument("<files...>", "SQL files, or - for standard input")
  .option("--dataset <name>", "start from this dataset instead of an empty database")
  .addOption(contentOption())
  .addOption(timeLimitOption("a file"))
  .option("--json", "print a line of JSON for each file")
  .action(async (paths: string[], { dataset, content, timeLimit, json }: Options) => {
    // As in psql, a line end inside a string or a quoted CSV field is data.
    const files = paths.map((path) => ({ path, script: readUserFile(path, { keepLineEnds: true }) }));
    await withLab({ dataset, content }, async (lab) => {
      // The time limit ends the worker, and the files that follow need a copy of the data to go on from.
      const sandbox = lab.sandbox({ dataset, timeLimitMs: timeLimit * 1000, durable: files.length > 1 });
      // A statement that one file leaves waiting can end in a later one.
      const origins = new Map<number, SqlFile>();
      for (const file of files) {
        const result = await runInTime(sandbox, file.script, timeLimit);
        const { report } = result;
        for (const { id } of report?.steps ?? []) origins.set(id, file);
        if (json) console.log(JSON.stringify(asJson(result)));
        else if (report) printSessions(report, ({ id }) => origins.get(id) ?? file);
        else printScript(file, result);
        if (failureOf(result)) process.exitCode = 1;
      }
    });
  });

async function runInTime(sandbox: Sandbox, script: string, seconds: number): Promise<ScriptResult> {
  try {
    return await sandbox.run(script, { files: readCopiedFiles(script) });
  } catch (error) {
    if (!(error instanceof LabError && error.reason === "time-limit")) throw error;
    const cancelled = {
      code: "57014",
      message: `this file was still running at the time limit of ${seconds} s, and all that it did is undone`,
      hint: "Look for a loop or a recursive query that never ends, or raise --time-limit.",
    };
    return { statements: [], error: { ...cancelled, from: 0, to: script.length, notices: [] }, transaction: "idle" };
  }
}

function failureOf({ error, report }: ScriptResult): Pick<SqlError, "code" | "message"> | null {
  if (error) return { code: error.code, message: error.message };
  const [wait] = report ? outlastingWaits(report) : [];
  return wait ? { code: "55P03", message: wait.message } : null;
}

function asJson(result: ScriptResult): object {
  const { statements, report } = result;
  return {
    results: statements.flatMap(({ columns, rows }) =>
      columns ? [{ columns: columns.map((c) => c.name), rows }] : [],
    ),
    error: failureOf(result),
    ...(report && { steps: stepsAsJson(report) }),
  };
}
