// Runs the lessons' DAGs once each on a real Airflow and in the simulator, and compares task states and tries.
// Of a setup's faults only a task that always fails is played. airflow_local_settings.py shortens the waits.
// The arguments are courses, lessons or files in content/. The default is all of it.
import { basename } from "node:path";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { parseDuration, parseInstant, SECOND } from "@/lib/airflow/time";
import { nodeLab } from "@/lib/lab/node-lab";
import { RealAirflow, readCommandLine } from "./airflow";
import { differencesBetween, NO_RUNS_BY_THE_CLOCK, startAll } from "./comparison";
import { beyondTheDatabase, type LessonDag, loadLessonDags } from "./lesson-dags";
import { play } from "./play";
import { type Scenario, simulate } from "./scenario";
import { judgeEach, type Verdict, verdictOf } from "./verdicts";

const { where, rest: paths } = readCommandLine("[PATH...]");
const { content, dags } = await loadLessonDags(paths);
const lab = nodeLab(content);
await RealAirflow.using(where, { config: { "scheduler.use_job_schedule": true } }, async (airflow) => {
  await airflow.execute(NO_RUNS_BY_THE_CLOCK);
  await judgeEach(dags, (dag, index) => compare(airflow, dag, index));
}).finally(() => lab.close());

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
  if (real.length === 0) return ["not compared", "Nothing started a run."];
  return verdictOf(differencesBetween(real, simulated));
}
