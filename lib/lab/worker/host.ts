import { type Endpoint, expose, transfer } from "comlink";
import type { Action } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { Executor } from "@/lib/airflow/executor";
import type { DagFile, ParseResult } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import { type Postgres, startPostgres } from "@/lib/sql/postgres";
import type { CommandResult, ScriptOptions, ScriptResult, TableInfo } from "@/lib/sql/results";
import type { Patch, Snapshot } from "@/lib/sql/snapshot";
import { inspect, listTables, previewTable } from "@/lib/sql/tables";
import type { DatasetSource } from "../dataset";
import type { SandboxOptions } from "../lab";
import type * as Airflow from "./airflow";
import { HostedSandbox } from "./hosted-sandbox";
import { refusal } from "./refusal";
import { runSetUp } from "./set-up";

/** Posted as a task's code starts, so that the page can name the task if the worker never answers. */
export interface TaskNotice {
  runningTask: string;
}

const DATASET_BUILD_INSTANT = Date.UTC(2026, 0, 1);

/** What the worker does. It downloads nothing: the page hands it every file, so it needs no network at all. */
export class LabHost {
  #giveImage: (image: ArrayBuffer) => void = () => {};
  readonly #image = new Promise<ArrayBuffer>((resolve) => {
    this.#giveImage = resolve;
  });
  #postgres: Postgres | undefined;
  #airflow: { module: typeof Airflow; executor: Executor } | undefined;
  readonly #datasets = new Map<string, Snapshot>();
  readonly #sandboxes = new Map<number, HostedSandbox>();

  constructor(private readonly notify: (notice: TaskNotice) => void) {}

  /** Instantiates the module while the image is still on its way, and ends once that has come too. */
  async startPostgres(wasm: ArrayBuffer): Promise<void> {
    this.#postgres ??= await startPostgres(await WebAssembly.compile(wasm), this.#image);
  }

  givePostgresImage(image: ArrayBuffer): void {
    this.#giveImage(image);
  }

  async startAirflow(scriptUrl: string, files: Record<string, ArrayBuffer>): Promise<void> {
    const module: typeof Airflow = await import(scriptUrl);
    const executor = await module.startPython(async (name) => {
      const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
      return new Response(loaded(files[name], name), { headers: { "content-type": type } });
    });
    this.#airflow = { module, executor };
  }

  addDataset(name: string, image: ArrayBuffer): void {
    this.#datasets.set(name, loaded(this.#postgres, "PostgreSQL").fromImage(image));
  }

  buildDataset({ name, sql, files }: DatasetSource): ArrayBuffer {
    const postgres = loaded(this.#postgres, "PostgreSQL");
    const database = postgres.open(postgres.base);
    database.setClock(DATASET_BUILD_INSTANT);
    database.withFiles(files, () => runSetUp(database, sql, `The dataset ${name}`));
    const tables = listTables(database).flatMap(({ kind, sqlName }) => (kind === "table" ? [sqlName] : []));
    // Planned and frozen now, so that a learner's first read does not rewrite every page.
    if (tables.length > 0) runSetUp(database, `VACUUM (FREEZE, ANALYZE) ${tables}; CHECKPOINT`, `The dataset ${name}`);
    database.setClock(null);
    database.scrub();
    const buffer = postgres.toImage(database.snapshot());
    return transfer(buffer, [buffer]);
  }

  open(id: number, options: SandboxOptions, setup?: LabSetup): void {
    const postgres = loaded(this.#postgres, "PostgreSQL");
    const { dataset } = options;
    const database = postgres.open(dataset ? loaded(this.#datasets.get(dataset), dataset) : postgres.base);
    const newSimulation =
      setup &&
      (() => {
        const { module, executor } = loaded(this.#airflow, "Python");
        const onTask = (runningTask: string): void => this.notify({ runningTask });
        return new module.Simulation({ executor, database, setup, onTask });
      });
    this.#sandboxes.set(id, new HostedSandbox(database, options, newSimulation));
  }

  parse(file: DagFile, setup: LabSetup): ParseResult {
    const { module, executor } = loaded(this.#airflow, "Python");
    return module.parseDagFile(executor, file, setup);
  }

  run(id: number, script: string, options?: ScriptOptions): ScriptResult {
    return this.#sandbox(id).run(script, options);
  }

  act(id: number, action: Action): LabEvent[] {
    return this.#sandbox(id).act(action);
  }

  tables(id: number): TableInfo[] {
    return this.#look(id, listTables);
  }

  preview(id: number, table: string, limit: number): CommandResult {
    return this.#look(id, (database) => previewTable(database, table, limit));
  }

  reconnect(id: number): void {
    this.#sandbox(id).database.reconnect();
  }

  setClock(id: number, instant: number): void {
    this.#sandbox(id).database.setClock(instant);
  }

  reset(id: number): void {
    this.#sandbox(id).reset();
  }

  copy(id: number): Patch {
    return this.#sandbox(id).copy();
  }

  recover(id: number, copy: Patch): void {
    this.#sandbox(id).recover(copy);
  }

  close(id: number): void {
    this.#sandboxes.get(id)?.database.restore(loaded(this.#postgres, "PostgreSQL").base);
    this.#sandboxes.delete(id);
  }

  #look<T>(id: number, look: (database: HostedSandbox["database"]) => T): T {
    const { database } = this.#sandbox(id);
    try {
      return inspect(database, () => look(database));
    } catch (error) {
      throw error instanceof Error ? refusal(error.message) : error;
    }
  }

  #sandbox(id: number): HostedSandbox {
    return loaded(this.#sandboxes.get(id), `Sandbox ${id}`);
  }
}

function loaded<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`${what} is not loaded.`);
  return value;
}

export function serveLab(endpoint: Endpoint): void {
  expose(new LabHost((notice) => endpoint.postMessage(notice)), endpoint);
}
