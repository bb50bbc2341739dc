// Records the cases on a real Airflow: all of them, or those whose names start with one of the arguments.
import { writeFileSync } from "node:fs";
import { RealAirflow, readCommandLine } from "@/scripts/real-airflow/airflow";
import { play } from "@/scripts/real-airflow/play";
import { withScriptedWeb } from "@/scripts/real-airflow/scripted-web";
import { type Case, cases } from "./scenarios";

const AT_ONCE = 5;

const { where, rest: prefixes } = readCommandLine("[NAME...]");
const chosen = cases.filter(({ name }) => prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix)));
const settings = ({ setup }: Case) => JSON.stringify([setup.config, setup.modules]);

for (const shared of new Set(chosen.map(settings))) {
  const batch = chosen.filter((one) => settings(one) === shared);
  // Assets start runs only while the scheduler creates runs at all. A case with a time schedule ends it in the past.
  const config = { "scheduler.use_job_schedule": true, ...batch[0]?.setup.config };
  await RealAirflow.using(where, { ...batch[0]?.setup, config }, async (airflow) => {
    await airflow.load(batch.map(({ file }) => file));
    // Tasks that are to meet at a lock must start together, so they get all the workers.
    const alone = batch.filter(({ name }) => name.startsWith("locks-"));
    for (const one of alone) await record(airflow, one);
    const queue = batch.filter((one) => !alone.includes(one)).values();
    const work = async () => {
      for (const one of queue) await record(airflow, one);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  });
}

async function record(airflow: RealAirflow, one: Case): Promise<void> {
  try {
    const runs = await withScriptedWeb(one.setup, () => play(airflow, one, one.dagId));
    writeFileSync(one.recording, `${JSON.stringify(runs, null, 2)}\n`);
    console.log(`Recorded ${one.name}`);
  } catch (error) {
    console.error(`${one.name}: ${error}`);
    process.exitCode = 1;
  }
}
