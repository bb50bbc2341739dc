import { transfer } from "comlink";
import { REST } from "@/lib/sql/core/format";
import { errorText } from "@/lib/text/error-text";
import { LabError, type Progress } from "../lab";
import type { ExtensionIndex, LabFile, ServedWheel } from "../manifest";
import { DownloadLine } from "./download-line";
import type { Host, LabWorker } from "./lab-worker";
import type { OnBytes, Platform } from "./platform";

/** Each report redraws the page, on the thread that is also receiving the files. */
const PROGRESS_STEPS = 25;

export interface Needs {
  postgres?: boolean;
  /** Whether PostgreSQL should have run some SQL, which makes the first result come sooner. */
  warmedUp?: boolean;
  dataset?: string;
  /** Extensions and the rest of PostgreSQL, by the names that the worker has reported missing. */
  parts?: readonly string[];
  python?: boolean;
  shell?: boolean;
  /** Any value whose strings hold the Python that may run. The wheels that it imports are loaded, and jq if it names that. */
  code?: unknown;
}

/** Downloads engines and datasets, and hands each to one worker, once. */
export class EngineLoader {
  #extensionFiles: ExtensionIndex["files"] = {};
  readonly #loads = new Map<string, Promise<void>>();
  #loadsUnderWay = 0;
  readonly #line = new DownloadLine();

  constructor(
    readonly worker: LabWorker,
    private readonly platform: Platform,
    private readonly onProgress: (engine: Progress["engine"], fraction: number | null) => void,
  ) {}

  get hasPostgres(): boolean {
    return this.#loads.has("postgres");
  }

  get isLoading(): boolean {
    return this.#loadsUnderWay > 0;
  }

  async load({ postgres, warmedUp, dataset, parts = [], python, shell, code }: Needs): Promise<void> {
    await Promise.all([
      postgres && this.#loadPostgres(),
      warmedUp && this.#warmUp(),
      dataset && this.#loadDataset(dataset),
      (parts.includes(REST) || (postgres && this.platform.hasFilesAtHand)) && this.#loadRest(),
      this.#loadExtensions(parts.filter((name) => name !== REST)),
      python && this.#loadPython(),
      shell && this.#loadShell(),
      shell && /jq\b/.test(JSON.stringify(code ?? "")) && this.#loadJq(),
      python && this.#loadWheels(code),
    ]);
  }

  #loadPostgres(): Promise<void> {
    return this.#once("postgres", async (host) => {
      const { core, image } = (await this.platform.manifest()).postgres;
      await this.#withProgress("postgres", [core, image], (onBytes) =>
        Promise.all([
          this.#line.add(core, onBytes, this.platform.compile).then((module) => host.startPostgres(module)),
          this.#line
            .add(image, onBytes, this.platform.read)
            .then((bytes) => host.givePostgresImage(transfer(bytes, [bytes]))),
        ]),
      );
    });
  }

  #warmUp(): Promise<void> {
    return this.#once("warm-up", (host) => this.#loadPostgres().then(() => host.warmUp())).catch(() => {});
  }

  #loadRest(): Promise<void> {
    return this.#once(REST, async (host) => {
      const { rest } = (await this.platform.manifest()).postgres;
      await this.#withProgress("postgres", [rest], async (onBytes) => {
        const [module] = await Promise.all([this.platform.compile(rest, onBytes), this.#loadPostgres()]);
        await host.addRest(module);
      });
    });
  }

  #loadDataset(name: string): Promise<void> {
    return this.#once(`dataset ${name}`, async (host) => {
      const started = this.#loadPostgres();
      let hasCome = false;
      const [image] = await Promise.all([
        this.platform
          .manifest()
          .then(() => this.#line.free)
          .then(() => this.platform.dataset(name))
          .finally(() => (hasCome = true)),
        started.then(() => (hasCome ? undefined : this.#warmUp())),
      ]);
      await this.#loadExtensions(await host.addDataset(name, transfer(image, [image])));
    });
  }

  /** A name that is not in the catalogue is left for PostgreSQL to refuse. */
  async #loadExtensions(names: readonly string[]): Promise<void> {
    if (names.length === 0) return;
    await this.#once("extensions", async (host) => {
      const { extensions } = await this.platform.manifest();
      const [bytes] = await Promise.all([this.platform.read(extensions, () => {}), this.#loadPostgres()]);
      const { files, listing }: ExtensionIndex = JSON.parse(new TextDecoder().decode(bytes));
      this.#extensionFiles = files;
      await host.setCatalogue({ names: Object.keys(files), listing });
    });
    const load = (file: LabFile) =>
      this.#once(file.name, (host) =>
        this.#withProgress("postgres", [file], async (onBytes) =>
          host.addExtension(await this.platform.compile(file, onBytes)),
        ),
      );
    await Promise.all(Object.entries(this.#extensionFiles).map(([name, file]) => names.includes(name) && load(file)));
  }

  #loadPython(): Promise<void> {
    return this.#once("python", async (host) => {
      const { scripts, python } = await this.platform.manifest();
      await this.#withProgress("python", [scripts.airflow, ...Object.values(python)], async (onBytes) => {
        const [interpreter, snapshot, library] = await Promise.all([
          this.platform.compile(python.interpreter, onBytes),
          this.platform.read(python.snapshot, onBytes),
          this.platform.read(python.library, onBytes),
          this.platform.scriptUrl(scripts.airflow, onBytes).then((url) => host.importAirflow(url)),
        ]);
        await host.startAirflow(transfer({ interpreter, snapshot, library }, [snapshot, library]));
      });
    });
  }

  #loadShell(): Promise<void> {
    return this.#once("shell", async (host) => {
      const { script } = (await this.platform.manifest()).shell;
      await this.#withProgress("shell", [script], async (onBytes) =>
        host.importShell(await this.platform.scriptUrl(script, onBytes)),
      );
    });
  }

  #loadJq(): Promise<void> {
    return this.#once("jq", async (host) => {
      const { jq } = (await this.platform.manifest()).shell;
      await this.#loadShell();
      await this.#withProgress("shell", [jq], async (onBytes) => host.addJq(await this.platform.compile(jq, onBytes)));
    });
  }

  async #loadWheels(code: unknown): Promise<void> {
    const { wheels } = await this.platform.manifest();
    if (!wheels?.length) return;
    const { wheelsFor, unpackWheel } = await import("./wheels").catch((error) => {
      throw new LabError("download", errorText(error));
    });
    const load = (wheel: ServedWheel) =>
      this.#once(wheel.file.name, async (host) => {
        const [bytes] = await Promise.all([this.platform.read(wheel.file, () => {}), this.#loadPython()]);
        await host.addWheel(wheel, unpackWheel(new Uint8Array(bytes)));
      });
    await Promise.all(wheelsFor(wheels, code).map(load));
  }

  /** A load that failed is forgotten, so that the next call tries it again. */
  #once(key: string, load: (host: Host) => Promise<void>): Promise<void> {
    let loading = this.#loads.get(key);
    if (!loading) {
      loading = this.worker.call(load);
      this.#loads.set(key, loading);
      this.#loadsUnderWay += 1;
      loading.catch(() => this.#loads.delete(key)).finally(() => this.#loadsUnderWay--);
    }
    return loading;
  }

  async #withProgress(
    engine: Progress["engine"],
    files: LabFile[],
    work: (onBytes: OnBytes) => Promise<unknown>,
  ): Promise<void> {
    const total = files.reduce((sum, file) => sum + file.bytes, 0);
    let received = 0;
    let over = false;
    const step = (): number => Math.floor((PROGRESS_STEPS * received) / total);
    this.onProgress(engine, 0);
    try {
      await work((count) => {
        const before = step();
        received += count;
        if (!over && !this.worker.ended && step() > before) {
          this.onProgress(engine, Math.min(1, received / total));
        }
      });
    } finally {
      over = true;
      this.onProgress(engine, null);
    }
  }
}
