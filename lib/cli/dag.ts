import { basename } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { caseRecord } from "@/lib/airflow/case-record";
import { explainProblem } from "@/lib/airflow/explain";
import { foldHistory } from "@/lib/airflow/history";
import { importWarnings } from "@/lib/airflow/import-warnings";
import { DEFAULT_START, type LabSetup } from "@/lib/airflow/setup";
import { parseInstant } from "@/lib/airflow/time";
import { inWords } from "@/lib/i18n/in-words";
import { type Lab, LabError } from "@/lib/lab/lab";
import { errorText } from "@/lib/text/error-text";
import { contentOption } from "./content-option";
import { filesBeside } from "./dag-input";
import { type DagFileResult, dagReport } from "./dag-report";
import { withLab } from "./lab";
import { timeLimitOption } from "./time-limit-option";
import { readUserFile } from "./user-file";

interface Options {
  date?: string;
  dataset?: string;
  content?: string;
  setup?: string;
  timeLimit: number;
  logs?: boolean;
  json?: boolean;
}

export const command: Command = new Command("dag")
  .description("Make one manual run of each file's DAG, each from a clean state.")
  .argument("<files...>", "DAG files")
  .option("--date <iso>", `the clock and the logical date (default: ${DEFAULT_START})`, dateOption)
  .option("--dataset <name>", "start from this dataset instead of an empty database")
  .addOption(contentOption())
  .option("--setup <file>", "a YAML file of pools, Variables, connections, settings, arrivals and faults")
  .addOption(timeLimitOption("a task"))
  .option("--logs", "also print each try's log")
  .option("--json", "print a line of JSON for each file")
  .action(async (paths: string[], options: Options) => {
    const { record, ...given } = options.setup ? (await import("./dag-setup")).readSetup(options.setup) : {};
    if (record && !options.json) console.error('This is one manual run. `runtwice check` takes the steps of "record".');
    const setup = { ...given, start: options.date ?? given.start ?? DEFAULT_START };
    await withLab(options, async (lab) => {
      for (const path of paths) {
        const outcome = await runFile(lab, path, setup, options);
        if (options.json) {
          console.log(caseRecord(outcome.importError, outcome.run, outcome.problem));
          if (outcome.problem) console.error(`${path}: ${outcome.problem}`);
        } else console.log(dagReport(path, outcome, options));
        if (outcome.run?.state !== "success") process.exitCode = 1;
      }
    });
  });

async function runFile(lab: Lab, path: string, setup: LabSetup, options: Options): Promise<DagFileResult> {
  const outcome: DagFileResult = { importError: null, warnings: [], otherRuns: [] };
  let source: string;
  try {
    source = readUserFile(path);
  } catch (error) {
    return { ...outcome, problem: errorText(error) };
  }
  const file = { name: basename(path), source };
  const session = lab.dagSession({
    setup: { ...setup, modules: { ...filesBeside(path, source, setup), ...setup.modules } },
    dataset: options.dataset,
    durable: false,
    timeLimitMs: options.timeLimit * 1000,
  });
  try {
    const history = foldHistory(await session.act({ type: "load", file }));
    const imported = history.files.get(file.name)?.result;
    outcome.importError = imported?.error ?? null;
    outcome.warnings = imported ? importWarnings(imported, inWords) : [];
    if (outcome.importError) return outcome;
    if (history.dags.size === 0)
      return { ...outcome, problem: "The file defines no DAG. Is a @dag function never called?" };
    const runId = options.json ? "case" : undefined;
    for (const event of await session.act({ type: "trigger", runId, logicalDate: setup.start })) history.apply(event);
    const [run, ...otherRuns] = history.runs;
    const problems = history.problems.map(({ problem }) => inWords(explainProblem(problem)));
    if (run && run.endedAt === null) problems.push("The run can go no further.");
    return { ...outcome, run, otherRuns, problem: problems.join(" ") || undefined };
  } catch (error) {
    if (error instanceof LabError && (error.reason === "time-limit" || error.reason === "crashed")) {
      return { ...outcome, problem: error.message };
    }
    throw error;
  } finally {
    await session.close();
  }
}

function dateOption(text: string): string {
  if (Number.isNaN(parseInstant(text)))
    throw new InvalidArgumentError("Expected a date such as 2026-06-01 or 2026-06-01T09:30:00Z.");
  return text;
}
