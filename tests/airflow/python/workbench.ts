import { join } from "node:path";
import { startExecutor } from "@/lib/airflow/bridge/start";
import type { Environment, TryOutcome, TryRequest, Wait, Wake } from "@/lib/airflow/executor";
import type { Host } from "@/lib/airflow/host";
import { fileCalls } from "@/lib/airflow/host-calls/world-calls";
import { BUILT_FOLDER, readManifest } from "@/lib/lab/built-files";
import { readBuffer } from "@/lib/lab/node-platform";

const { interpreter, snapshot, library } = (await readManifest()).python;
export const executor = await startExecutor({
  interpreter: await WebAssembly.compile(await readBuffer(join(BUILT_FOLDER, interpreter.name))),
  snapshot: await readBuffer(join(BUILT_FOLDER, snapshot.name)),
  library: await readBuffer(join(BUILT_FOLDER, library.name)),
});

export const START = Date.UTC(2026, 5, 1);
export const newEnvironment = (more: Partial<Environment> = {}): Environment => ({ modules: [], config: {}, ...more });

export function parse(source: string, environment: Partial<Environment> = {}) {
  return executor.parse({ name: "dag.py", source }, newEnvironment(environment), { now: () => START });
}

const IMPORTS = "import os, time; from datetime import datetime, timedelta; from airflow.sdk import *";

/** A file whose DAG `d` holds this code, which starts on line 3. */
export const dagWith = (code: string) => `${IMPORTS}\nwith DAG("d"):\n${indent(code)}\n`;
/** A file whose task `t` runs this code, which starts on line 5. */
export const taskWith = (code: string, options = "") =>
  dagWith(`@task(${options})\ndef t(ti=None):\n${indent(code)}\nt()`);

function indent(code: string): string {
  return code.trim().replace(/^/gm, "    ");
}

/** The least of a scheduler: a clock, and a record of what Python did. */
export class Workbench {
  now = START;
  readonly log: string[] = [];
  readonly waits: Wait[] = [];
  readonly xcoms: Record<string, unknown> = {};
  readonly variables = new Map<string, string | null>();
  readonly calls: Partial<Host> = {
    now: () => this.now,
    log: ({ message }) => void this.log.push(message),
    xcomPush: ({ key, json }) => void Object.assign(this.xcoms, { [key]: JSON.parse(json) }),
    getVariable: ({ key }) => this.variables.get(key) ?? null,
    setVariable: ({ key, value }) => void this.variables.set(key, value),
    ...fileCalls(new Map(), this),
  };

  constructor(readonly environment = newEnvironment()) {}

  start(source: string, more: Partial<TryRequest> = {}) {
    const run = { dagId: "d", runId: "r", runType: "manual", state: "running", conf: {} } as const;
    const dates = { logicalDate: START, dataInterval: null, runAfter: START, startDate: START, endDate: null };
    const attempt = { taskId: "t", mapIndex: -1, tryNumber: 1, maxTries: 0, startDate: START, rescheduleCount: 0 };
    const where = { file: { name: "dag.py", source }, environment: this.environment, run: { ...run, ...dates } };
    return executor.startTry({ ...where, ...attempt, assetEvents: [], staleXcomKeys: [], ...more }, this.calls as Host);
  }

  /** Runs a try to its end. Each wait lasts its time, and ends as `wake` says. */
  run(source: string, more: Partial<TryRequest> = {}, wake?: () => Wake): TryOutcome {
    const process = this.start(source, more);
    for (let step = process.advance(); ; step = process.advance(wake?.())) {
      if (step.kind === "call") throw new Error("No call waits on the workbench.");
      if (step.kind !== "sleep" && step.kind !== "poke") return step;
      this.waits.push(step);
      this.now += 1000 * (step.kind === "sleep" ? step.seconds : step.sensor.pokeInterval);
    }
  }

  returned(source: string, more: Partial<TryRequest> = {}): unknown {
    const outcome = this.run(source, more);
    if (outcome.kind === "failed") throw new Error(outcome.error.traceback);
    return this.xcoms.return_value;
  }
}
