import { type Endpoint, expose, transfer } from "comlink";
import type { Action, HandCommand } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { Executor } from "@/lib/airflow/executor";
import type { LabFileView, ScriptRequest, ScriptRun } from "@/lib/airflow/scripts/contract";
import type { DagFile, ParseResult } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { StartShell } from "@/lib/bash/contract";
import type { PythonFiles } from "@/lib/python/pyodide/files";
import type { WheelEntry, WheelFiles } from "@/lib/python/wheels/wheel";
import type { Query } from "@/lib/sql/connection";
import { REST } from "@/lib/sql/core/format";
import type { Catalogue } from "@/lib/sql/extensions/format";
import { type Hold, type OverlapTurn, runOverlapped } from "@/lib/sql/overlap";
import { type Postgres, startPostgres } from "@/lib/sql/postgres";
import type { CommandResult, ScriptOptions, ScriptResult, TableInfo } from "@/lib/sql/results";
import type { Snapshot } from "@/lib/sql/snapshot";
import type { Interruption, SessionState, SessionsReport } from "@/lib/sql/steps";
import { listTables } from "@/lib/sql/tables";
import { WARM_UP } from "@/lib/sql/warm-up";
import type { DatasetSource } from "../dataset";
import type { SandboxOptions } from "../lab";
import type * as Airflow from "./airflow";
import type { buildDataset } from "./build-dataset";
import { HostedSandbox, type SandboxCopy } from "./hosted-sandbox";
import { refusal } from "./refusal";

type Notice =
  /** Posted as a task's code starts, so that the page can name the task if the worker never answers. */
  | { runningTask: string }
  /** The answer to the call that is under way is of no use: the page must add this part, and make the call again. */
  | { missingPart: string };

interface HostOptions {
  /** Only Node builds datasets, so a browser does not download that code. */
  build?: typeof buildDataset;
  start?: typeof startPostgres;
}

/** What the worker does. It downloads nothing: the page hands it every file, so it needs no network at all. */
export class LabHost {
  #giveImage: (image: ArrayBuffer) => void = () => {};
  readonly #image = new Promise<ArrayBuffer>((resolve) => {
    this.#giveImage = resolve;
  });
  #starting: Promise<Postgres> | undefined;
  #postgres: Postgres | undefined;
  #airflow: typeof Airflow | undefined;
  #executor: Executor | undefined;
  #startShell: StartShell | undefined;
  #jq: WebAssembly.Module | undefined;
  readonly #datasets = new Map<string, Snapshot>();
  readonly #sandboxes = new Map<number, HostedSandbox>();

  constructor(
    private readonly notify: (notice: Notice) => void,
    private readonly options: HostOptions,
  ) {}

  /** Instantiates the module while the image is still on its way, and ends once that has come too. */
  async startPostgres(wasm: WebAssembly.Module): Promise<void> {
    // After a failed download of the image, this is called again while the first call is still waiting for it.
    this.#starting ??= (this.options.start ?? startPostgres)(wasm, this.#image);
    this.#postgres = await this.#starting;
    this.#postgres.extensions.onMissing = (missingPart) => this.notify({ missingPart });
    this.#postgres.rest.onMissing = () => this.notify({ missingPart: REST });
  }

  addRest(wasm: WebAssembly.Module): void {
    loaded(this.#postgres, "PostgreSQL").rest.add(wasm);
  }

  warmUp(): void {
    if (this.#sandboxes.size > 0) return;
    const postgres = loaded(this.#postgres, "PostgreSQL");
    const scratch = postgres.open(postgres.base);
    scratch.send(WARM_UP);
    scratch.restore(postgres.base);
  }

  givePostgresImage(image: ArrayBuffer): void {
    this.#giveImage(image);
  }

  /** Takes a while, which the page can spend downloading the rest. */
  async importAirflow(scriptUrl: string): Promise<void> {
    this.#airflow ??= await import(scriptUrl);
  }

  async startAirflow(files: PythonFiles): Promise<void> {
    this.#executor = await loaded(this.#airflow, "Airflow").startExecutor(files);
  }

  async importShell(scriptUrl: string): Promise<void> {
    const { startShell }: { startShell: StartShell } = await import(scriptUrl);
    this.#startShell = (launch, system) => startShell(launch, system, this.#jq);
  }

  addJq(module: WebAssembly.Module): void {
    this.#jq = module;
  }

  addWheel(entry: WheelEntry, files: WheelFiles): void {
    loaded(this.#executor, "Python").addWheel(entry, files);
  }

  setCatalogue(catalogue: Catalogue): void {
    loaded(this.#postgres, "PostgreSQL").extensions.setCatalogue(catalogue);
  }

  addExtension(wasm: WebAssembly.Module): void {
    loaded(this.#postgres, "PostgreSQL").extensions.add(wasm);
  }

  /** Returns the extensions that must be added before it is opened. */
  addDataset(name: string, image: ArrayBuffer): string[] {
    const postgres = loaded(this.#postgres, "PostgreSQL");
    const dataset = postgres.fromImage(image);
    this.#datasets.set(name, dataset);
    return postgres.extensions.lackedBy(dataset.files);
  }

  buildDataset(source: DatasetSource): ArrayBuffer {
    const buffer = loaded(this.options.build, "The builder of datasets")(loaded(this.#postgres, "PostgreSQL"), source);
    return transfer(buffer, [buffer]);
  }

  open(id: number, options: SandboxOptions, setup?: LabSetup): void {
    const postgres = loaded(this.#postgres, "PostgreSQL");
    const { dataset } = options;
    const database = postgres.open(dataset ? loaded(this.#datasets.get(dataset), dataset) : postgres.base);
    const newSimulation =
      setup &&
      (() => {
        const executor = loaded(this.#executor, "Python");
        const { Simulation } = loaded(this.#airflow, "Airflow");
        const onTask = (runningTask: string): void => this.notify({ runningTask });
        return new Simulation({ executor, database, setup, onTask, shell: () => this.#startShell });
      });
    this.#sandboxes.set(id, new HostedSandbox(database, options, newSimulation));
  }

  parse(file: DagFile, setup: LabSetup): ParseResult {
    const executor = loaded(this.#executor, "Python");
    return loaded(this.#airflow, "Airflow").parseDagFile(executor, file, setup);
  }

  run(id: number, script: string, options?: ScriptOptions): ScriptResult {
    return this.#sandbox(id).run(script, options);
  }

  overlap(id: number, script: string, hold: Hold): OverlapTurn[] {
    const sandbox = this.#sandbox(id);
    sandbox.reconnect();
    return runOverlapped(sandbox.database, script, hold);
  }

  act(id: number, action: Action): LabEvent[] {
    return this.#sandbox(id).act(action);
  }

  byHand(id: number, command: HandCommand): LabEvent[] {
    return this.#sandbox(id).byHand(command);
  }

  sessions(id: number): SessionState[] {
    return this.#sandbox(id).consoles.sessions();
  }

  interrupt(id: number, session: string, how: Interruption): SessionsReport {
    return this.#sandbox(id).consoles.interrupt(session, how);
  }

  runPython(id: number, request: ScriptRequest): ScriptRun {
    return unlessSetupFails(() => this.#sandbox(id).simulation().runScript(request));
  }

  files(id: number, characters: number, under?: string): LabFileView[] {
    return unlessSetupFails(() => this.#sandbox(id).simulation().files(characters, under));
  }

  tables(id: number, session?: string): TableInfo[] {
    return this.#look(id, listTables, session);
  }

  look(id: number, sql: string, session?: string): CommandResult {
    return this.#look(id, (query) => query(sql), session);
  }

  reconnect(id: number): void {
    this.#sandbox(id).reconnect();
  }

  setClock(id: number, instant: number): void {
    this.#sandbox(id).database.setClock(instant);
  }

  reset(id: number): void {
    this.#sandbox(id).reset();
  }

  copy(id: number): SandboxCopy {
    return this.#sandbox(id).copy();
  }

  recover(id: number, copy: SandboxCopy): void {
    const sandbox = this.#sandbox(id);
    sandbox.recover(copy);
    const { extensions } = loaded(this.#postgres, "PostgreSQL");
    for (const name of extensions.lackedBy(sandbox.database.snapshot().files)) extensions.onMissing(name);
  }

  close(id: number): void {
    this.#sandboxes.get(id)?.database.restore(loaded(this.#postgres, "PostgreSQL").base);
    this.#sandboxes.delete(id);
  }

  #look<T>(id: number, read: (query: Query) => T, session?: string): T {
    const sandbox = this.#sandbox(id);
    try {
      return sandbox.look(read, session);
    } catch (error) {
      throw error instanceof Error ? refusal(error.message) : error;
    }
  }

  #sandbox(id: number): HostedSandbox {
    return loaded(this.#sandboxes.get(id), `Sandbox ${id}`);
  }
}

/** The scheduler is in another bundle, so `instanceof SimulationRefusal` would not work here. */
function unlessSetupFails<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && "problem" in error)) throw error;
    throw refusal(`The lab's world cannot be set up: ${Object.values(Object(error.problem)).join(": ")}`);
  }
}

function loaded<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`${what} is not loaded.`);
  return value;
}

export function serveLab(endpoint: Endpoint, options: HostOptions = {}): void {
  expose(new LabHost((notice) => endpoint.postMessage(notice), options), endpoint);
}
