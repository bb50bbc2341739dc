import { extname } from "node:path";
import type { LabSetup } from "@/lib/airflow/setup";
import { CONSOLES, sessionPlanOf } from "@/lib/sql/session-plan";
import { MAIN_SESSION } from "@/lib/sql/steps";
import { cleanPath, type Folder } from "../files/folder";
import { readYaml } from "../files/yaml-file";
import type { Use } from "../mdx/uses";
import type { Problem } from "../model";
import { problemAt } from "../problems";
import { labFileSchema, type RecordStep } from "../schemas";

type ExampleUse = Use<"Sandbox" | "Sessions" | "DagLab" | "Python" | "Code">;

/** A file that a lesson runs, with everything that decides its outcome. */
export interface Example {
  id: string;
  kind: "sql" | "dag" | "python";
  file: string;
  code: string;
  dataset: string | undefined;
  prepare: string | undefined;
  fails: boolean;
  /** How many times a SQL or Python example is run. */
  runs: number;
  /** Whether its rows differ from run to run, as timings do, and so are not recorded. */
  varies: boolean;
  /** The command line of a Python example. */
  args: string[];
  setup: LabSetup;
  record: RecordStep[];
}

export function isExample(use: Use): use is ExampleUse {
  return (
    ["Sandbox", "Sessions", "DagLab", "Python"].includes(use.name) || (use.name === "Code" && use.props.run === true)
  );
}

export function exampleId({ props }: ExampleUse): string {
  return props.id ?? cleanPath(props.file);
}

/** `textFile` is where the tag is written. */
export function readExample(
  use: ExampleUse,
  folder: Folder,
  textFile: string,
  problems: Problem[],
): Example | undefined {
  const before = problems.length;
  const report = (message: string) => void problems.push(problemAt(textFile, use.line, message));
  const read = (name: string | undefined) => {
    const text = name === undefined ? undefined : folder.text(name);
    if (name !== undefined && text === undefined) report(folder.whyMissing(name));
    return text;
  };

  const { file, dataset, prepare, fails = false } = use.props;
  const code = read(file) ?? "";
  const extension = extname(file).toLowerCase();
  const isDag = use.name === "DagLab" || (use.name === "Code" && extension === ".py");
  const kind = use.name === "Python" ? "python" : isDag ? "dag" : "sql";
  if (extension !== (kind === "sql" ? ".sql" : ".py") && problems.length === before) {
    report(
      `<${use.name}> cannot run "${file}". A <Sandbox> or <Sessions> runs a .sql file, and a <DagLab> or <Python> a .py file.`,
    );
  }
  const unfit = use.name === "Sessions" && problems.length === before ? whyNoConsoles(file, code) : undefined;
  if (unfit) report(`<Sessions>: ${unfit}`);
  const setupFile = "setup" in use.props ? use.props.setup : undefined;
  const runs = "runs" in use.props ? use.props.runs : undefined;
  const varies = "varies" in use.props && use.props.varies === true;
  if (kind === "sql" && setupFile) report('"setup" is for DAG files. For SQL, use "prepare".');
  if (kind === "dag" && runs) report('"runs" is for SQL. For a DAG, list the steps under "record" in its setup file.');

  const lab = setupFile && read(setupFile) !== undefined ? readLabFile(folder, setupFile, problems) : undefined;
  const { setup = {}, record = isDag ? [{ type: "trigger" } satisfies RecordStep] : [] } = lab ?? {};
  const { files = [], args = [] } = use.name === "Python" ? use.props : {};
  for (const name of files) setup.modules = { ...setup.modules, [cleanPath(name)]: read(name) ?? "" };
  if (kind === "python")
    for (const key of forAirflowOnly(setup, record)) report(`"${key}" in ${setupFile} is for a DAG, not for <Python>.`);
  const example = { id: exampleId(use), file: cleanPath(file), code, dataset, prepare: read(prepare), fails };
  return problems.length > before ? undefined : { ...example, kind, runs: runs ?? 1, varies, args, setup, record };
}

function forAirflowOnly(
  { start, world, modules, buckets, arrivals, ...others }: LabSetup,
  record: RecordStep[],
): string[] {
  return [...Object.keys(others), ...record.flatMap((step) => ("type" in step ? `type: ${step.type}` : []))];
}

function whyNoConsoles(file: string, script: string): string | undefined {
  const { names, fault } = sessionPlanOf(script);
  if (!fault) return undefined;
  if (fault.kind === "line")
    return `line ${fault.line} of "${file}" must be \\session and one name, as in \\session a.`;
  if (names.length < CONSOLES.least) {
    return `"${file}" needs two or three sessions. Put a line such as \\session a above each one's statements.`;
  }
  const main =
    names[0] === MAIN_SESSION
      ? ` Statements above the first \\session line go to "${MAIN_SESSION}": move them to "prepare".`
      : "";
  return `"${file}" has ${names.length} sessions (${names.join(", ")}), and at most three fit side by side. A <Sandbox> shows more.${main}`;
}

function readLabFile(folder: Folder, name: string, problems: Problem[]) {
  const yaml = readYaml(folder, name, labFileSchema, problems);
  if (!yaml) return undefined;
  const { record, moduleFiles = [], ...setup } = yaml.value;
  for (const [index, file] of moduleFiles.entries()) {
    const source = folder.text(file);
    if (source !== undefined) setup.modules = { ...setup.modules, [cleanPath(file)]: source };
    else problems.push(problemAt(folder.locate(name), yaml.lineOf("moduleFiles", index), folder.whyMissing(file)));
  }
  return { setup, record };
}
