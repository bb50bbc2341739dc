// Runs the lessons' DAGs once each, without faults, on a real Airflow and in the simulator, and compares task states.
// The arguments are courses, lessons or files in content/. The default is all of it.
import { basename } from "node:path";
import { mainDag } from "@/lib/airflow/main-dag";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { parseInstant } from "@/lib/airflow/time";
import { bundledContent } from "@/lib/content/content-folder";
import { CardCache } from "@/lib/content/load/card-cache";
import { loadFolder } from "@/lib/content/load/load-folder";
import { nodeLab } from "@/lib/lab/node-lab";
import { GaveUp, RealAirflow, readCommandLine } from "./airflow";
import { beyondTheDatabase, type LessonDag, lessonDags } from "./lesson-dags";
import { play } from "./play";
import { type Run, type Scenario, simulate } from "./scenario";

const { where, rest: paths } = readCommandLine("[PATH...]");
const content = await loadFolder(bundledContent, { cache: new CardCache() });
const dags = lessonDags(content, paths);
if (dags.length === 0) throw new Error(`No lesson has a DAG under ${paths.join(", ") || bundledContent}.`);

const lab = nodeLab({ datasets: content.datasets });
const tally = { same: 0, different: 0, "not compared": 0 };
await RealAirflow.using(where, {}, async (airflow) => {
  for (const [index, dag] of dags.entries()) {
    const [verdict, ...details] = await compare(airflow, dag, index).catch(
      (error): Verdict => [error instanceof GaveUp ? "not compared" : "different", String(error)],
    );
    tally[verdict]++;
    console.log([`${dag.path}: ${verdict}`, ...details].join("\n  "));
  }
}).finally(() => lab.close());
console.log(tally);
process.exitCode = tally.different > 0 ? 1 : 0;

type Verdict = [keyof typeof tally, ...details: string[]];

async function compare(airflow: RealAirflow, dag: LessonDag, index: number): Promise<Verdict> {
  const lacking = beyondTheDatabase(dag);
  if (lacking) return ["not compared", `It needs ${lacking}.`];
  const setup = { ...dag.setup, faults: [] };
  const name = basename(dag.path);
  const dagId = mainDag(name, (await lab.parse({ name, source: dag.source }, setup)).dags)?.dagId;
  // Airflow notices a new file sooner than a changed one.
  const file = { name: `${index}_${name}`, source: dag.source };
  const dataset = content.datasets.find((one) => one.name === dag.dataset);
  await airflow.load([file], [dataset?.sql ?? "", dag.prepare ?? ""]);
  if (dagId === undefined) {
    return (await airflow.importError(file))
      ? ["same", "Neither imports it."]
      : ["different", "Only Airflow imports it."];
  }

  const logicalDate = new Date(parseInstant(setup.start ?? DEFAULT_START)).toISOString();
  const scenario: Scenario = { file, setup, steps: [{ type: "trigger", dagId, runId: "case", logicalDate }] };
  const real = states(await play(airflow, scenario, dagId));
  const simulated = states(await simulate(lab, scenario, { dataset: dag.dataset, prepare: dag.prepare }));
  const differences = [...new Set([...real.keys(), ...simulated.keys()])]
    .filter((place) => real.get(place) !== simulated.get(place))
    .map((place) => `${place}: Airflow has ${real.get(place)}; the simulator has ${simulated.get(place)}`);
  return differences.length > 0 ? ["different", ...differences] : ["same"];
}

function states(runs: Run[]): Map<string, string> {
  return new Map(
    runs.flatMap(({ dag, run, state, tasks }) =>
      Object.entries({ "(the run)": state, ...tasks }).map(([task, value]) => [`${dag} ${run} ${task}`, value]),
    ),
  );
}
