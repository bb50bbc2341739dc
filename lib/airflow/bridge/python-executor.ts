import { z } from "zod";
import { crashError } from "@/lib/python/crash-error";
import { type PythonError, pythonErrorSchema } from "@/lib/python/python-error";
import type { Python } from "@/lib/python/start";
import type { WheelEntry, WheelFiles } from "@/lib/python/wheels/wheel";
import {
  type DagRequest,
  type Environment,
  type Executor,
  type Process,
  type TimetableAnswer,
  type TimetableQuestion,
  type TriggerOutcome,
  type TriggerRequest,
  type TryOutcome,
  type TryRequest,
  timetableAnswerSchema,
  triggerOutcomeSchema,
  tryOutcomeSchema,
  type WatcherOutcome,
  watcherOutcomeSchema,
} from "../executor";
import type { Host, Json, RunSnapshot } from "../host";
import { type ScriptExit, type ScriptRequest, scriptExitSchema } from "../scripts/contract";
import { type DagFile, type ParseResult, parseResultSchema } from "../serialized-dag";
import { DagImporter } from "./dag-importer";
import { DagProcess } from "./dag-process";

interface Job<End> {
  command: string;
  /** Also the seed of the process's random numbers, so a new field would change what courses have recorded. */
  argument: object;
  outcome: z.ZodType<End>;
  crashed(error: PythonError): End;
}

export class PythonExecutor implements Executor {
  private readonly importer: DagImporter;
  private lastProcessId = 0;

  constructor(private readonly python: Python) {
    this.importer = new DagImporter(python.interpreter);
  }

  parse(file: DagFile, environment: Environment, host: Partial<Host>): ParseResult {
    const output: string[] = [];
    const log: Host["log"] = ({ message }) => void output.push(message);
    const result = this.runThrough({ file, environment }, overlay(host, { log }), {
      command: "describe_dags",
      argument: {},
      outcome: parseResultSchema.omit({ output: true }),
      crashed: (error) => ({ dags: [], error, warnings: [] }),
    });
    return { ...result, output };
  }

  checkParams(request: DagRequest & { dagId: string; conf: Record<string, Json> }, host: Host): PythonError | null {
    return this.runThrough(request, overlay(host, { log: () => undefined }), {
      command: "check_params",
      argument: { dag_id: request.dagId, conf: request.conf },
      outcome: pythonErrorSchema.nullable(),
      crashed: (error) => error,
    });
  }

  startDagCallback(request: DagRequest & { run: RunSnapshot; reason: string }, host: Host): Process<{ kind: "ended" }> {
    const ended = { kind: "ended" } as const;
    return this.start(request, host, {
      command: "run_dag_callback",
      argument: { run: request.run, reason: request.reason },
      outcome: z.unknown().transform(() => ended),
      crashed: ({ message }) => host.log({ level: "error", message }) ?? ended,
    });
  }

  startTry({ file, environment, ...request }: TryRequest, host: Host): Process<TryOutcome> {
    return this.start({ file, environment }, host, {
      command: "run_try",
      argument: { request },
      outcome: tryOutcomeSchema,
      crashed: (error) => ({ kind: "failed", reason: "refused", retryable: false, error }),
    });
  }

  startTrigger(request: TriggerRequest, host: Host): Process<TriggerOutcome> {
    return this.start(request, host, {
      command: "run_trigger",
      argument: { state: request.deferral.state },
      outcome: triggerOutcomeSchema,
      crashed: (error) => ({ kind: "trigger-failed", error }),
    });
  }

  startWatcher(request: DagRequest & { state: string }, host: Host): Process<WatcherOutcome> {
    return this.start(request, host, {
      command: "run_watcher",
      argument: { state: request.state },
      outcome: watcherOutcomeSchema,
      crashed: (error) => ({ kind: "trigger-failed", error }),
    });
  }

  askTimetable(request: DagRequest & { dagId: string; question: TimetableQuestion }, host: Host): TimetableAnswer {
    return this.runThrough(request, host, {
      command: "ask_timetable",
      argument: { dag_id: request.dagId, question: request.question },
      outcome: timetableAnswerSchema,
      crashed: (error) => ({ kind: "failed", error }),
    });
  }

  runScript(request: DagRequest & ScriptRequest & { seed: string }, host: Host): ScriptExit {
    const { file, args = [], call = null } = request;
    // With an environment of its own, it starts from the snapshot and leaves nothing in the interpreter.
    const process = new DagProcess(this.python, { file, environment: { ...request.environment } }, host);
    const killed: ScriptExit = { ending: { kind: "killed" }, printed: "" };
    try {
      this.importer.install(process);
      process.seed(request.seed);
      const end = process.run("run_script", { file, args, call });
      return process.journal.halted ? killed : scriptExitSchema.parse(end);
    } catch (cause) {
      const error = crashError(cause);
      return process.journal.halted
        ? killed
        : { ending: { kind: "raised", error, classes: [error.type] }, printed: "" };
    }
  }

  addWheel(entry: WheelEntry, files: WheelFiles): void {
    this.python.shelf.add(entry, files);
  }

  /** For work outside any task, in which sleeping takes no time. */
  private runThrough<End>(request: DagRequest, host: Partial<Host>, job: Job<End>): End {
    const process = new DagProcess(this.python, request, overlay(host, { skipAhead: () => true }));
    return orCrash(job, () => job.outcome.parse(this.runFromStart(process, job, { id: 0, mayFork: true })));
  }

  private start<End>(request: DagRequest, host: Host, job: Job<End>): Process<End> {
    const id = ++this.lastProcessId;
    let process: DagProcess | undefined;
    /** The interpreter's generation in which Python kept the waiting sensor or trigger alive, if it did. */
    let aliveIn: number | null = null;

    const run = (running: DagProcess) => {
      let step = aliveIn === this.python.interpreter.generation ? running.run("resume", { id }) : "replay";
      if (step === "replay") step = this.runFromStart(running, job, { id, mayFork: aliveIn === null });
      aliveIn = step === "alive" ? this.python.interpreter.generation : null;
      return step;
    };

    return {
      advance: (wake = { kind: "continue" }) => {
        process?.journal.wake(wake);
        const running = process ?? new DagProcess(this.python, request, host);
        process = running;
        const result = orCrash(job, () => {
          const step = run(running);
          return running.journal.waiting ?? job.outcome.parse(step);
        });
        // A crash while a waiting process is being unwound loses nothing: it will be replayed.
        return running.journal.waiting ?? result;
      },
      kill: () => {
        if (aliveIn === this.python.interpreter.generation) process?.run("forget", { id });
        aliveIn = null;
      },
    };
  }

  private runFromStart(process: DagProcess, job: Job<unknown>, options: { id: number; mayFork: boolean }): unknown {
    this.importer.load(process, options);
    if (process.journal.waiting) return null;
    process.seed(JSON.stringify(job.argument));
    return process.run("start", { id: options.id, job: job.command, argument: job.argument });
  }
}

function orCrash<End, Result>(job: Job<End>, run: () => Result): Result | End {
  try {
    return run();
  } catch (error) {
    return job.crashed(crashError(error));
  }
}

/** The host may be an instance of a class, whose methods a spread would lose. */
function overlay(host: Partial<Host>, calls: Partial<Host>): Partial<Host> {
  return Object.assign(Object.create(host), calls);
}
