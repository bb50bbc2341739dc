import type { Action } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { Executor, Process, TryOutcome, TryRequest, Wait, Wake } from "@/lib/airflow/executor";
import { explainRun, explainTask } from "@/lib/airflow/explain";
import { History } from "@/lib/airflow/history";
import type { Host } from "@/lib/airflow/host";
import type { SensorSettings, SerializedDag, SerializedTask } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import { Simulation } from "@/lib/airflow/simulation";
import { inWords } from "@/lib/i18n/in-words";
import type { Database } from "@/lib/sql/database";

// The scheduler with generators in the place of Python.

export const START = Date.parse("2026-06-01T00:00:00Z");
export const HOUR = 3_600_000;

export type Body = (host: Host, request: TryRequest) => Generator<Wait, TryOutcome, Wake | undefined> | TryOutcome;
export type TaskSpec = Partial<SerializedTask> & { body?: Body };
export type DagSpec = Partial<Omit<SerializedDag, "tasks">> & { tasks: Record<string, TaskSpec> };

const error = { type: "ValueError", message: "no", traceback: "", file: null, line: null, hint: null, refused: false };
export const SUCCESS: TryOutcome = { kind: "success", skip: null, assetEvents: [] };
export const FAILURE: TryOutcome = { kind: "failed", reason: "exception", retryable: true, error };
export const REFUSAL: TryOutcome = {
  kind: "failed",
  reason: "refused",
  retryable: false,
  error: { ...error, refused: true },
};
export const SKIP: TryOutcome = { kind: "skipped", reason: "skip-exception", message: "" };

export function cron(expression: string): Pick<SerializedDag, "timetable"> {
  const interval = { months: 0, seconds: 0 };
  return {
    timetable: { kind: "cron-trigger", expressions: [expression], timezone: "UTC", interval, runImmediately: false },
  };
}

export function sensor(settings: Partial<SensorSettings>, poke: (host: Host) => boolean): TaskSpec {
  const sensor: SensorSettings = {
    mode: "poke",
    pokeInterval: 60,
    timeout: 604_800,
    exponentialBackoff: false,
    maxWait: null,
    softFail: false,
    ...settings,
  };
  return {
    sensor: { ...sensor, deferrable: false },
    *body(host) {
      for (;;) {
        const done = poke(host);
        host.poked({ done });
        if (done) return SUCCESS;
        const wake = yield { kind: "poke", sensor };
        if (wake?.kind === "reschedule") return { kind: "reschedule", at: wake.at };
        if (wake && wake.kind !== "continue")
          return { kind: "failed", reason: wake.kind, retryable: wake.kind !== "sensor-timeout", error };
      }
    },
  };
}

export function returns(value: (request: TryRequest) => unknown[]): Body {
  return (host, request) => {
    const { run, taskId, mapIndex } = request;
    const list = value(request);
    host.xcomPush({
      dagId: run.dagId,
      runId: run.runId,
      taskId,
      mapIndex,
      key: "return_value",
      json: JSON.stringify(list),
      mappedLength: list.length,
    });
    return SUCCESS;
  };
}

function serialize({ tasks, ...dag }: DagSpec): SerializedDag {
  const serialized = Object.entries(tasks).map(
    ([taskId, { body: _, ...task }]): SerializedTask => ({
      ...{
        taskId,
        displayName: taskId,
        operator: "@task",
        line: null,
        doc: null,
        groupId: null,
        upstream: [],
        downstream: [],
      },
      ...{
        triggerRule: "all_success",
        retries: 0,
        retryDelay: 300,
        retryExponentialBackoff: false,
        maxRetryDelay: null,
      },
      ...{
        executionTimeout: null,
        startDate: null,
        endDate: null,
        pool: "default_pool",
        poolSlots: 1,
        priorityWeight: 1,
      },
      ...{ weightRule: "downstream", dependsOnPast: false, ignoreFirstDependsOnPast: false, waitForDownstream: false },
      ...{
        waitForPastDependsBeforeSkipping: false,
        maxActiveTisPerDag: null,
        maxActiveTisPerDagrun: null,
        isSetup: false,
      },
      ...{ isTeardown: false, onFailureFailDagrun: false, isEmpty: false, canSkipDownstream: false, expansion: null },
      ...{ sensor: null, outlets: [] },
      ...task,
    }),
  );
  return {
    ...{
      dagId: "dag",
      displayName: "dag",
      description: null,
      doc: null,
      tags: [],
      scheduleText: null,
      assetCondition: null,
    },
    ...{
      timetable: { kind: "none" },
      timezone: "UTC",
      startDate: null,
      endDate: null,
      catchup: false,
      maxActiveRuns: 16,
    },
    ...{
      maxActiveTasks: 16,
      maxConsecutiveFailedRuns: 0,
      runTimeout: null,
      failFast: false,
      hasSuccessCallback: false,
    },
    ...{ hasFailureCallback: false, params: [], groups: [], labels: [], tasks: serialized },
    ...dag,
  };
}

const unused = () => {
  throw new Error("These tests do not use this.");
};
const noDatabase: Database = {
  send: unused,
  get own() {
    return unused();
  },
  connect: unused,
  connection: unused,
  reconnect: unused,
  setClock: unused,
  aside: unused,
};

export class ScriptedAirflow {
  readonly history = new History();
  readonly events: LabEvent[] = [];
  private specs: DagSpec[] = [];
  private readonly simulation: Simulation;

  constructor(dags: DagSpec | DagSpec[], setup: LabSetup = {}) {
    const executor: Executor = {
      parse: () => ({ dags: this.specs.map(serialize), error: null, warnings: [], output: [] }),
      checkParams: () => null,
      startTry: (request, host) => this.process(request, host),
      startTrigger: unused,
      startWatcher: unused,
      askTimetable: unused,
      startDagCallback: ({ reason }, host) => ({
        advance: () => host.log({ level: "info", message: reason }) ?? { kind: "ended" },
        kill() {},
      }),
      runScript: unused,
      addWheel: unused,
    };
    this.simulation = new Simulation({ executor, database: noDatabase, setup });
    this.load(dags);
  }

  get now(): number {
    return this.simulation.now;
  }

  load(dags: DagSpec | DagSpec[]): this {
    this.specs = [dags].flat();
    return this.act({ type: "load", file: { name: "dag.py", source: "" } });
  }

  act(...actions: Action[]): this {
    for (const event of actions.flatMap((action) => this.simulation.act(action))) {
      this.events.push(event);
      this.history.apply(event);
    }
    return this;
  }

  trigger(): this {
    return this.act({ type: "trigger" });
  }

  run(index = -1) {
    return this.history.runs.at(index) ?? unused();
  }

  task(taskId: string, run = -1) {
    return this.run(run).instance(taskId) ?? unused();
  }

  states(run = -1): Record<string, string> {
    const name = (taskId: string, mapIndex: number) => (mapIndex < 0 ? taskId : `${taskId}[${mapIndex}]`);
    return Object.fromEntries(
      this.run(run).instances.map(({ taskId, mapIndex, state }) => [name(taskId, mapIndex), state]),
    );
  }

  why(taskId?: string, run = -1): string {
    return taskId
      ? inWords(explainTask(this.run(run).causeOf(this.task(taskId, run))))
      : inWords(explainRun(this.run(run).cause));
  }

  get problems() {
    return this.history.problems.map(({ problem }) => problem);
  }

  get dates(): (string | null)[] {
    return this.history.runs.map(({ info }) =>
      info.logicalDate === null ? null : new Date(info.logicalDate).toISOString().slice(5, 10),
    );
  }

  private process(request: TryRequest, host: Host): Process<TryOutcome> {
    const { run, taskId, mapIndex, fault } = request;
    const body = this.specs.find(({ dagId = "dag" }) => dagId === run.dagId)?.tasks[taskId]?.body;
    const steps = (function* (): Generator<Wait, TryOutcome, Wake | undefined> {
      for (const key of request.staleXcomKeys)
        host.xcomDelete({ dagId: run.dagId, runId: run.runId, taskId, mapIndex, key });
      if (fault?.effect === "skip") return { kind: "skipped", reason: "fault", message: fault.message };
      if (fault) return { kind: "failed", reason: "fault", retryable: true, error };
      const result = body?.(host, request) ?? SUCCESS;
      return "kind" in result ? result : yield* result;
    })();
    return { advance: (wake) => steps.next(wake).value, kill: () => {} };
  }
}
