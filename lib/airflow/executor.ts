import { z } from "zod";
import { type CallWait, sleepSchema } from "@/lib/python/host";
import { type PythonError, pythonErrorSchema } from "@/lib/python/python-error";
import type { WheelEntry, WheelFiles } from "@/lib/python/wheels/wheel";
import type { AssetEventInfo, Host, Json, RunSnapshot } from "./host";
import type { ScriptExit, ScriptRequest } from "./scripts/contract";
import { assetSchema, type DagFile, type ParseResult, sensorSettingsSchema } from "./serialized-dag";
import type { Interval, Restriction } from "./timetables/timetable";

// How the scheduler runs Python. Instants are epoch milliseconds, and durations are seconds.

/** What is installed beside the DAG files. Pass the same object each time: work is cached by its identity. */
export interface Environment {
  /** Python modules that DAG files and the configuration may import. */
  modules: DagFile[];
  /** Airflow's configuration by section and key, such as `{core: {xcom_backend: "backend.S3XCom"}}`. */
  config: Record<string, Record<string, string>>;
}

/** Every call is synchronous. One executor serves any number of simulations. */
export interface Executor {
  /** A call that the host lacks (SQL, say, while only drawing a graph) is refused in Python. `now` is needed. */
  parse(file: DagFile, environment: Environment, host: Partial<Host>): ParseResult;
  /** Why a run with this `conf` would be refused by the DAG's params, or null. */
  checkParams(request: DagRequest & { dagId: string; conf: Record<string, Json> }, host: Host): PythonError | null;
  /** A new process for one try, or for its next part after a reschedule or a deferral. */
  startTry(request: TryRequest, host: Host): Process<TryOutcome>;
  /** The trigger of a deferred task, as the triggerer runs it. It never stops at a `poke`. */
  startTrigger(request: TriggerRequest, host: Host): Process<TriggerOutcome>;
  /** The trigger of an asset's watcher. It tells the host of each event, and goes on. */
  startWatcher(request: DagRequest & { state: string }, host: Host): Process<WatcherOutcome>;
  /** Puts a question to the DAG's custom timetable. */
  askTimetable(request: DagRequest & { dagId: string; question: TimetableQuestion }, host: Host): TimetableAnswer;
  /** The DAG's `on_success_callback` or `on_failure_callback`, by `run.state`. */
  startDagCallback(request: DagRequest & { run: RunSnapshot; reason: string }, host: Host): Process<{ kind: "ended" }>;
  /** Runs a plain Python file to its end. The host must let every sleep skip ahead. */
  runScript(request: DagRequest & ScriptRequest & { seed: string }, host: Host): ScriptExit;
  /** Makes a wheel importable, for the files that import it. */
  addWheel(entry: WheelEntry, files: WheelFiles): void;
}

export interface DagRequest {
  file: DagFile;
  environment: Environment;
}

export interface TryRequest extends DagRequest {
  run: RunSnapshot;
  taskId: string;
  /** -1 if it is not mapped. */
  mapIndex: number;
  tryNumber: number;
  /** A failure is retried while `tryNumber <= maxTries`. Python needs it to choose the callback. */
  maxTries: number;
  startDate: number;
  /** How many times this try has been rescheduled. */
  rescheduleCount: number;
  /** The asset events that started the run. */
  assetEvents: AssetEventInfo[];
  /**
   * The keys of the XComs that earlier tries left. Python deletes each through the XCom backend (`purge`, then the
   * host's `xcomDelete`) before it starts. Empty when resuming from a deferral.
   */
  staleXcomKeys: string[];
  /** After a deferral: what was deferred, and how the trigger ended. */
  resume?: { deferral: Deferral; result: TriggerOutcome | { kind: "timeout" } };
  /** Raised in place of the task's code (`before`), or once it has returned and before its XCom is pushed. */
  fault?: { when: "before" | "after"; effect: "fail" | "skip"; message: string };
}

export interface TriggerRequest extends DagRequest {
  deferral: Deferral;
}

/** Nothing runs until the first `advance()`. Each call runs Python at the host's `now`, up to its next wait. */
export interface Process<End> {
  advance(wake?: Wake): Wait | CallWait | End;
  /** Forgets a process that is waiting, as `kill -9` would. A process that has given its outcome is gone already. */
  kill(): void;
}

export const waitSchema = z.discriminatedUnion("kind", [
  sleepSchema,
  /** A poke came back false. The scheduler decides what follows, from the sensor's settings. */
  z.object({ kind: z.literal("poke"), sensor: sensorSettingsSchema }),
]);
export type Wait = z.infer<typeof waitSchema>;

export type Wake =
  /** The sleep is over, the call has its answer, or it is time to poke again. The default. */
  | { kind: "continue" }
  /** Raises `AirflowTaskTimeout` inside the wait. */
  | { kind: "execution-timeout" }
  /** After a `poke`: raises `AirflowSensorTimeout`, or skips with `soft_fail`. */
  | { kind: "sensor-timeout"; elapsed: number }
  /** After a `poke`: raises `AirflowRescheduleException`, which normally gives a `reschedule` outcome. */
  | { kind: "reschedule"; at: number };

const deferralSchema = z.object({
  /** The trigger's class name, for display. */
  trigger: z.string(),
  timeout: z.number().nullable(),
  /** Python's own record of the trigger, the method to resume at and its arguments. */
  state: z.string(),
});
export type Deferral = z.infer<typeof deferralSchema>;

export const tryOutcomeSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("success"),
    /** The tasks that a branch or a short circuit skips now. */
    skip: z.object({ by: z.enum(["branch", "short-circuit"]), taskIds: z.array(z.string()) }).nullable(),
    /** One for each outlet, and for each asset that was added to an alias. */
    assetEvents: z.array(
      z.object({ asset: assetSchema, extra: z.record(z.string(), z.json()), aliases: z.array(z.string()).optional() }),
    ),
  }),
  z.object({
    kind: z.literal("skipped"),
    reason: z.enum(["skip-exception", "soft-fail", "fault"]),
    message: z.string(),
  }),
  z.object({
    kind: z.literal("failed"),
    reason: z.enum(["exception", "fail-exception", "sensor-timeout", "execution-timeout", "fault", "refused"]),
    /** False if Airflow fails the task at once, whatever retries it has left. */
    retryable: z.boolean(),
    error: pythonErrorSchema,
  }),
  z.object({ kind: z.literal("reschedule"), at: z.number() }),
  z.object({ kind: z.literal("deferred"), deferral: deferralSchema }),
]);
export type TryOutcome = z.infer<typeof tryOutcomeSchema>;

export const triggerOutcomeSchema = z.discriminatedUnion("kind", [
  /** The task is scheduled again, and resumes with this payload. */
  z.object({ kind: z.literal("event"), payload: z.string() }),
  /** The task is scheduled again, and fails as it resumes. */
  z.object({ kind: z.literal("trigger-failed"), error: pythonErrorSchema }),
  /** `end_from_trigger`: the task ends in this state without resuming. */
  z.object({ kind: z.literal("end-task"), state: z.enum(["success", "failed", "skipped"]) }),
]);
export type TriggerOutcome = z.infer<typeof triggerOutcomeSchema>;

export const watcherOutcomeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("ended") }),
  z.object({ kind: z.literal("trigger-failed"), error: pythonErrorSchema }),
]);
export type WatcherOutcome = z.infer<typeof watcherOutcomeSchema>;

export type TimetableQuestion =
  { kind: "next"; last: Interval | null; restriction: Restriction } | { kind: "manual"; at: number };

export const timetableAnswerSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("answer"),
    run: z
      .object({ start: z.number(), end: z.number(), runAfter: z.number().optional(), runId: z.string().optional() })
      .nullable(),
  }),
  z.object({ kind: z.literal("failed"), error: pythonErrorSchema }),
]);
export type TimetableAnswer = z.infer<typeof timetableAnswerSchema>;
