import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import type { Action } from "@/lib/airflow/actions";
import { storedText } from "@/lib/airflow/scheduler/environment";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { parseDuration } from "@/lib/airflow/time";
import { GaveUp, type RealAirflow, waitFor } from "./airflow";
import { describeRuns, type Run, runRow, type Scenario } from "./scenario";
import { PARALLELISM } from "./services";

/** A run that waits for something that will never come has no end to wait for, only a silence. */
const QUIET_MS = { unfinished: 25_000, finished: 4000 };
const BUSY = /^(queued|running|restarting|up_for_retry|up_for_reschedule|deferred)/;

const RUNS = `
  SELECT dag_id AS "dagId", run_id AS "runId", state, to_json(ARRAY(
    SELECT json_build_object('taskId', task_id, 'mapIndex', map_index, 'state', t.state, 'tryNumber', try_number,
      'xcoms', ARRAY(
        SELECT json_build_array(key, value) FROM xcom x
        WHERE (x.dag_run_id, x.task_id, x.map_index) = (r.id, t.task_id, t.map_index) ORDER BY key))
    FROM task_instance t WHERE (t.dag_id, t.run_id) = (r.dag_id, r.run_id) ORDER BY task_id, map_index)) AS instances
  FROM dag_run r WHERE dag_id = ANY ($1) ORDER BY id`;

/** A retry is due when its delay has passed since the try ended, so moving that end back saves the wait. */
const HURRY_RETRIES = `
  UPDATE task_instance SET end_date = end_date - interval '1 day'
  WHERE dag_id = ANY ($1) AND state = 'up_for_retry'
    AND end_date BETWEEN now() - interval '1 hour' AND now() - interval '20 seconds'`;

/** Takes a scenario's steps on a real Airflow that has loaded its file. */
export async function play(
  airflow: RealAirflow,
  { file, others = [], setup, steps }: Scenario,
  mainDag: string,
): Promise<Run[]> {
  const error = await airflow.importError(file);
  if (error) throw new Error(`Airflow cannot import it: ${error}`);
  const dagIds = (await Promise.all([...others, file].map((one) => airflow.dagIds(one)))).flat();
  const observe = async () => describeRuns(await airflow.rows(runRow, RUNS, dagIds));

  for (const [name, slots] of Object.entries(setup.pools ?? {})) await airflow.api("POST", "pools", { name, slots });
  for (const [key, value] of Object.entries(setup.variables ?? {})) {
    await airflow.api("POST", "variables", { key, value: storedText(value) });
  }
  for (const step of steps) {
    await take(airflow, step, mainDag);
    if ("wait" in step && step.wait === false) continue;
    let last = { seen: "", at: 0 };
    await waitFor("its runs to end", async () => {
      await airflow.execute(HURRY_RETRIES, dagIds);
      const runs = await observe();
      const seen = JSON.stringify(runs);
      const busy = runs.some(({ tasks }) => Object.values(tasks).some((state) => BUSY.test(state)));
      const starved = seen.includes('"scheduled, ') && (await executorIsFull(airflow));
      if (busy || starved || seen !== last.seen) last = { seen, at: Date.now() };
      return Date.now() - last.at > QUIET_MS[runs.some(({ state }) => BUSY.test(state)) ? "unfinished" : "finished"];
    });
  }
  const races = await airflow.rows(
    z.object({}),
    "SELECT FROM log WHERE event = 'state mismatch' AND dag_id = ANY ($1)",
    dagIds,
  );
  if (races.length > 0) throw new GaveUp("A race in Airflow's scheduler spoiled the run. Try it again.");
  return observe();
}

async function executorIsFull(airflow: RealAirflow): Promise<boolean> {
  const working = await airflow.rows(z.object({}), "SELECT FROM task_instance WHERE state IN ('queued', 'running')");
  return working.length >= PARALLELISM - 1;
}

async function take(airflow: RealAirflow, step: Action, mainDag: string): Promise<unknown> {
  const dag = `dags/${("dagId" in step && step.dagId) || mainDag}`;
  if (step.type === "trigger") {
    const date = step.logicalDate === undefined ? DEFAULT_START : step.logicalDate;
    const run = { dag_run_id: step.runId, logical_date: date, run_after: date ?? DEFAULT_START, conf: step.conf };
    return airflow.api("POST", `${dag}/dagRuns`, run);
  }
  if (step.type === "clear") {
    return airflow.api("POST", `${dag}/clearTaskInstances`, {
      dry_run: false,
      dag_run_id: step.runId,
      task_ids: step.taskId && [step.taskId],
      include_downstream: step.downstream,
      include_upstream: step.upstream,
      only_failed: step.onlyFailed ?? false,
    });
  }
  if (step.type === "mark" && step.taskId) {
    return airflow.api("PATCH", `${dag}/dagRuns/${step.runId}/taskInstances/${step.taskId}`, { new_state: step.state });
  }
  if (step.type === "backfill") {
    const range = { from_date: step.from, to_date: step.to, max_active_runs: 1 };
    return airflow.api("POST", "backfills", { dag_id: step.dagId ?? mainDag, ...range });
  }
  if (step.type === "advance" && step.by !== undefined) return setTimeout(parseDuration(step.by));
  // The simulator's schedules start off; here they are always on.
  if (step.type === "schedule" && step.on) return undefined;
  throw new Error(`This step cannot be taken on a real Airflow: ${JSON.stringify(step)}`);
}
