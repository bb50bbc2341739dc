// Runs the lessons' DAGs once each on a real Airflow and in the simulator, and compares task states and tries.
// Of a setup's faults only a task that always fails is played. airflow_local_settings.py shortens the waits.
// The arguments are courses, lessons or files in content/. The default is all of it.
import { basename } from "node:path";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { parseDuration, parseInstant, SECOND } from "@/lib/airflow/time";
import { bundledContent } from "@/lib/content/content-folder";
import { CardCache } from "@/lib/content/load/card-cache";
import { loadFolder } from "@/lib/content/load/load-folder";
import { nodeLab } from "@/lib/lab/node-lab";
import { GaveUp, RealAirflow, readCommandLine } from "./airflow";
import { differencesBetween, NO_RUNS_BY_THE_CLOCK, startAll } from "./comparison";
import { beyondTheDatabase, type LessonDag, lessonDags } from "./lesson-dags";
import { play } from "./play";
import { type Scenario, simulate } from "./scenario";

const { where, rest: paths } = readCommandLine("[PATH...]");
const content = await loadFolder(bundledContent, { cache: new CardCache() });
const dags = lessonDags(content, paths);
if (dags.length === 0) throw new Error(`No lesson has a DAG under ${paths.join(", ") || bundledContent}.`);

const lab = nodeLab({ datasets: content.datasets });
const tally = { same: 0, different: 0, "not compared": 0 };
await RealAirflow.using(where, { config: { "scheduler.use_job_schedule": true } }, async (airflow) => {
  await airflow.execute(NO_RUNS_BY_THE_CLOCK);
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
  const { modules = {}, durations = {}, faults = [] } = dag.setup;
  const failing = faults.filter((fault) => fault.do === "fail" && Object.keys(fault).length === 2);
  const setup = { ...dag.setup, faults: failing };
  // Airflow notices a new file sooner than a changed one.
  const numbered = (name: string, source = "") => ({ name: `${index}_${name}`, source });
  const file = numbered(basename(dag.path), dag.source);
  const others = (dag.load ?? []).map((name) => numbered(name, modules[name]));
  const seconds = Object.entries(durations).map(([task, duration]) => [task, parseDuration(duration) / SECOND]);
  const script = { durations: Object.fromEntries(seconds), failing: failing.map(({ task }) => task) };
  const dataset = content.datasets.find((one) => one.name === dag.dataset);
  await airflow.load([...others, file], [dataset?.sql ?? "", dag.prepare ?? ""], {
    ...Object.fromEntries(Object.entries(modules).filter(([name]) => !dag.load?.includes(name))),
    "script.json": JSON.stringify(script),
  });
  const own = (await lab.parse(file, setup)).dags;
  const dagId = own[0]?.dagId;
  if (dagId === undefined) {
    return (await airflow.importError(file))
      ? ["same", "Neither imports it."]
      : ["different", "Only Airflow imports it."];
  }

  const all = [...own];
  for (const other of others) all.push(...(await lab.parse(other, setup)).dags);
  const logicalDate = new Date(parseInstant(setup.start ?? DEFAULT_START)).toISOString();
  const scenario: Scenario = { file, others, setup, steps: startAll(all, logicalDate) };
  const real = await play(airflow, scenario, dagId);
  const simulated = await simulate(lab, scenario, { dataset: dag.dataset, prepare: dag.prepare });
  const differences = differencesBetween(real, simulated);
  if (real.length === 0) return ["not compared", "Nothing started a run."];
  return differences.length > 0 ? ["different", ...differences] : ["same"];
}
