// Imports the example DAG files that ship with Airflow in the simulator. Each that needs no outside service is run
// once on both, and their task states and tries are compared. The arguments are starts of file names.
// With `--keep FILE`, what Airflow did is stored there, and only the examples that it lacks run on Airflow again.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { filesBeside } from "@/lib/cli/dag-input";
import { nodeLab } from "@/lib/lab/node-lab";
import { RealAirflow, readCommandLine } from "./airflow";
import { differencesBetween, NO_RUNS_BY_THE_CLOCK, startAll } from "./comparison";
import { play } from "./play";
import { runSchema, type Scenario, simulate } from "./scenario";
import { askPython } from "./services";

const AT_ONCE = 4;
const OUTSIDE = {
  "packages from PyPI": /requirements=/,
  "a web service": /(httpx|requests)\.get/,
  "a person": /\.hitl/,
};

/** Its asset has the URI of another example's. Loaded together, one of the two would be inactive. */
const LOADED_APART = "example_outlet_event_extra.py";

/** For the params that have no default, by DAG. */
const CONF: Record<string, Record<string, string>> = {
  example_params_ui_tutorial: { required_field: "given by the script" },
};

const listingSchema = z.array(
  z.object({ path: z.string(), dags: z.array(z.object({ dagId: z.string(), assetCondition: z.boolean() })) }),
);
const keptSchema = z.record(z.string(), z.object({ start: z.string(), runs: z.array(runSchema) }));

const { where, rest: names, keep } = readCommandLine("[--keep FILE] [NAME...]");
const examples = listingSchema.parse(askPython(where.prefix, "example_files.py")).map(({ path, dags }) => {
  const file = { name: basename(path), source: readFileSync(path, "utf8") };
  const needs = Object.entries(OUTSIDE).find(([, sign]) => sign.test(file.source))?.[0];
  return { file, dags, needs, modules: filesBeside(path, file.source, {}) };
});
type Example = (typeof examples)[number];

const triggers = (one: Example, other: Example) =>
  one !== other && other.dags.some(({ dagId }) => one.file.source.includes(`trigger_dag_id="${dagId}"`));
/** An example that another triggers is run, and judged, as a part of that one. */
const leaderOf = (example: Example) => examples.find((other) => triggers(other, example)) ?? example;

const chosen = examples.filter(({ file }) => names.length === 0 || names.some((name) => file.name.startsWith(name)));
const kept = keptSchema.parse(keep && existsSync(keep) ? JSON.parse(readFileSync(keep, "utf8")) : {});
const unplayed = [...new Set(chosen.map(leaderOf))].filter(({ needs, file }) => !needs && !kept[file.name]);
for (const apart of [false, true]) {
  const batch = unplayed.filter(({ file }) => (file.name === LOADED_APART) === apart);
  const config = { "scheduler.use_job_schedule": true };
  if (batch.length > 0) await RealAirflow.using(where, { config }, (airflow) => playAll(airflow, batch));
}

const lab = nodeLab();
const tally = { files: chosen.length, import: 0, "need no outside service": 0, "end the same": 0 };
try {
  for (const example of chosen) console.log(`${example.file.name}: ${await judge(example)}`);
} finally {
  await lab.close();
}
console.log(tally);
process.exitCode = tally["end the same"] < tally["need no outside service"] ? 1 : 0;

/** Some examples read the clock, so the simulator's starts when the real run did. */
function scenarioOf(example: Example, start: string): Scenario {
  const others = examples.filter((other) => triggers(example, other)).map(({ file }) => file);
  const allWait = example.dags.every(({ assetCondition }) => assetCondition);
  const dags = allWait ? example.dags.map(({ dagId }) => ({ dagId, assetCondition: false })) : example.dags;
  const steps = startAll(dags, start).map((step) =>
    step.type === "trigger" ? { ...step, conf: CONF[step.dagId ?? ""] } : step,
  );
  return { file: example.file, others, setup: { start, modules: example.modules }, steps };
}

async function playAll(airflow: RealAirflow, batch: Example[]): Promise<void> {
  await airflow.execute(NO_RUNS_BY_THE_CLOCK);
  const loaded = examples.filter((example) => batch.includes(leaderOf(example)));
  await airflow.load(
    loaded.map(({ file }) => file),
    [],
    Object.assign(
      { "script.json": JSON.stringify({ durations: {}, failing: [] }) },
      ...loaded.map(({ modules }) => modules),
    ),
  );
  const queue = batch.values();
  const work = async () => {
    for (const example of queue) {
      const start = `${new Date().toISOString().slice(0, 19)}Z`;
      try {
        kept[example.file.name] = { start, runs: await play(airflow, scenarioOf(example, start), "") };
        if (keep) writeFileSync(keep, JSON.stringify(kept));
      } catch (error) {
        console.error(`${example.file.name}: ${error}`);
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function judge(example: Example): Promise<string> {
  if (!example.needs) tally["need no outside service"]++;
  const { error } = await lab.parse(example.file, { modules: example.modules });
  if (error) return `does not import. ${error.message}`;
  tally.import++;
  if (example.needs) return `imports, and needs ${example.needs} to run`;
  const leader = leaderOf(example);
  const real = kept[leader.file.name];
  if (!real) return "imports, but did not end on Airflow";
  const differences = await simulate(lab, scenarioOf(leader, real.start)).then(
    // The real Airflow is kept from starting runs by the clock.
    (runs) =>
      differencesBetween(
        real.runs,
        runs.filter(({ run }) => run !== "scheduled"),
      ),
    (problem) => [String(problem)],
  );
  if (differences.length > 0) return ["different", ...differences].join("\n  ");
  tally["end the same"]++;
  return "same";
}
