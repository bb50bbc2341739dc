// Builds the zip that a lab's Download button gives, follows its README on a real Airflow and PostgreSQL, and compares
// the task states, XComs and tables with the lab's. The arguments are courses, lessons or files in content/.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { type Project, projectFiles } from "@/components/dag/download/project-files";
import { zipFolder } from "@/components/ui/save-file";
import type { Action } from "@/lib/airflow/actions";
import { mainDag } from "@/lib/airflow/main-dag";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { nodeLab } from "@/lib/lab/node-lab";
import messages from "@/messages/en/dag.json";
import { readCommandLine } from "./airflow";
import { differencesIn, type Facts, states } from "./comparison";
import { followReadme } from "./download/follow-readme";
import { supplied } from "./download/supplied";
import { type LessonDag, loadLessonDags } from "./lesson-dags";
import { queryDatabase } from "./query-database";
import { describeRuns, type Run, runRow, takeSteps } from "./scenario";
import { withScriptedWeb } from "./scripted-web";
import { askPython, writeFiles } from "./services";
import { judgeEach, type Verdict, verdictOf } from "./verdicts";

/** One lab for each thing that a zip must get right. */
const SAMPLE = {
  "the lab that the course has learners download": "production/nightly.py",
  "SQL operators and checks": "quality-gates/nightly.py",
  "another start date, and branches": "branching/joined.py",
  "a module beside the DAG": "trigger-rules/honest.py",
  XComs: "xcom/notes.py",
  Variables: "retries/exercises/pay-once/solution.py",
  pools: "pools/cities.py",
  "a connection of the lab's own": "production/balance-fixed.py",
  "a file sensor and COPY": "files-and-bash/upload-fixed.py",
  "Bash, curl and psql": "files-and-bash/download-fixed.py",
  "a DAG with an outlet": "assets/by-asset.py",
};

/** Each table's name, and its count of rows with a digest of them. */
const TABLES = `
  SELECT schemaname || '.' || tablename, (xpath('//rows/text()', query_to_xml(format(
    $$SELECT count(*) || ' rows ' || coalesce(md5(string_agg(t::text, ',' ORDER BY t::text COLLATE "C")), '') AS rows
    FROM %I.%I t$$, schemaname, tablename), false, true, '')))[1]::text
  FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`;
const tablesSchema = z.array(z.tuple([z.string(), z.string()]));

const { where, rest } = readCommandLine("[PATH...]");
const sample = Object.values(SAMPLE).map((path) =>
  join(import.meta.dirname, "../../content/courses/data-engineering", path),
);
const { content, dags } = await loadLessonDags(rest.length > 0 ? rest : sample);
const lab = nodeLab(content);
await judgeEach(dags, async (dag) => {
  const folder = mkdtempSync(join(tmpdir(), "real-airflow-"));
  console.error(`Following the steps in ${folder}`);
  const verdict = await compare(supplied(dag, folder, `http://127.0.0.1:${where.port}`), folder);
  if (verdict[0] !== "different") rmSync(folder, { recursive: true });
  return verdict;
}).finally(() => lab.close());

async function compare(dag: LessonDag, folder: string): Promise<Verdict> {
  const { source, setup, prepare } = dag;
  const provider = /providers\.(amazon|http)/.exec([source, ...Object.values(setup.modules ?? {})].join("\n"))?.[0];
  if (provider) return ["not compared", `It needs ${provider}.`];
  const file = { name: basename(dag.path), source };
  const dagId = mainDag(file.name, (await lab.parse(file, setup)).dags)?.dagId;
  if (dagId === undefined) return ["not compared", "It has no DAG."];
  const dataset = content.datasets.find(({ name }) => name === dag.dataset);
  const project = { file, dagId, setup, dataset, prepare };
  return verdictOf(differencesIn(await onAirflow(project, folder), await inLab(project, dag.dataset)));
}

async function onAirflow(project: Project, folder: string): Promise<Facts> {
  const zip = await zipFolder("project", projectFiles(project, messages.download.readme));
  for (const entry of project.setup.world ?? []) {
    if ("file" in entry) writeFiles(dirname(entry.file), { [basename(entry.file)]: entry.content ?? "" });
  }
  await queryDatabase(`${where.postgres}/postgres`, "DROP DATABASE IF EXISTS warehouse WITH (FORCE)");
  const home = await withScriptedWeb(project.setup, () => followReadme(zip, folder, where));
  const runs = runRow.array().parse(askPython(where.prefix, "download/runs.py", join(home, "airflow.db")));
  return factsOf(describeRuns(runs), await queryDatabase(`${where.postgres}/warehouse`, TABLES));
}

async function inLab({ file, dagId, setup, prepare }: Project, dataset: string | undefined): Promise<Facts> {
  const session = lab.dagSession({ dataset, prepare, setup, durable: false });
  const trigger: Action = { type: "trigger", dagId, logicalDate: setup.start ?? DEFAULT_START, ifExists: "replace" };
  try {
    const runs = await takeSteps(session, { file, setup, steps: [trigger, trigger] });
    return factsOf(runs, (await session.look(TABLES)).rows);
  } finally {
    await session.close();
  }
}

function factsOf(runs: Run[], tables: unknown): Facts {
  return [...states(runs), ...runs.flatMap(({ xcoms }) => Object.entries(xcoms)), ...tablesSchema.parse(tables)];
}
