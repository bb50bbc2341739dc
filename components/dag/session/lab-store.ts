import type { Action } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { DagFile, SerializedDag } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { DagLabStep } from "@/lib/lab/dag-lab-options";
import type { DagSession, Lab } from "@/lib/lab/lab";
import { nameArrivals } from "../controls/arrivals";
import type { LabScenario } from "../dag-lab-props";
import { GraphImports } from "./graph-imports";
import { type LabSource, mainLoad, type Neighbours, otherLoads } from "./lab-files";
import type { LabState, Trouble } from "./lab-state";
import { SqlTab } from "./sql-tab";

/** For each task. Python ends its own endless loops sooner, so this is mostly for SQL. */
const TIME_LIMIT_MS = 60_000;

/** One lab's session and its log, outside React so that each call sees what the one before it left. */
export class LabStore {
  #session: DagSession;
  #sqlTab: SqlTab;
  #performing: Promise<void> = Promise.resolve();
  #inScenario = false;
  #state: LabState;
  #loadedSource: string | null = null;
  /** What the editor held at each import of the main file. */
  readonly #codeAt = new WeakMap<DagFile, string>();
  #started = false;
  /** The name of the editor's file, and of every DAG file that the lab has had. Only a lab with a folder notes them. */
  #editedName: string | undefined;
  readonly #names = new Set<string>();
  readonly #graph: GraphImports;
  #stops = 0;
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly lab: Lab,
    private source: LabSource,
    recorded: readonly SerializedDag[] = [],
  ) {
    const setup = nameArrivals(source.setup);
    this.#session = this.#sessionOn(source.prepare, setup);
    this.#sqlTab = this.#newSqlTab();
    this.#graph = new GraphImports(lab, {
      source: () => this.source,
      state: this.getState,
      set: (change) => this.#set(change),
    });
    this.#state = { ...emptyLog, setup, busy: false, imported: null, dags: recorded, revision: 0, resets: 0 };
  }

  get session(): DagSession {
    return this.#session;
  }

  /** There is a new one after each reset. */
  get sqlTab(): SqlTab {
    return this.#sqlTab;
  }

  readonly getState = (): LabState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Loads the engines and reads the tables ahead of the first action, which will report it if that fails. */
  start(): void {
    if (this.#started || this.#state.busy || this.lab.savesData()) return;
    this.#started = true;
    const { session } = this;
    const record = (events: LabEvent[]) =>
      session === this.session &&
      this.#set({
        events: this.#state.events.concat(events),
        playFrom: this.#state.events.length,
        revision: this.#state.revision + 1,
      });
    const actions: Action[] = [{ type: "advance", wait: false }, ...this.#otherLoads()];
    for (const action of actions) session.act(action).then(record, () => {});
  }

  /** Call it when the editor opens another file, or the other files change. Runs and data stay, as in Airflow. */
  follow(editedName: string, { others = [], folder }: Neighbours): void {
    if (editedName === this.#editedName && folder === this.source.folder) return;
    this.source = { ...this.source, others, folder };
    this.#editedName = editedName;
    for (const name of [editedName, ...others.map((other) => other.name)]) this.#names.add(name);
    this.#loadedSource = null;
    this.#started = false;
  }

  /** The editor's code as it was when a run's file was imported. Undefined for another file's run. */
  codeAt(file: DagFile): string | undefined {
    return this.#codeAt.get(file);
  }

  /** Imports the file for its graph alone. */
  parse(file: DagFile): Promise<void> {
    return this.#graph.parse(file);
  }

  /** What one press asks for. Nothing follows an action that is refused. */
  act(actions: readonly Action[], file?: DagFile): Promise<void> {
    const steps = actions.map((action) => ({ action }));
    return this.perform(steps, file, { untilRefused: true });
  }

  /** Starts afresh, in the scenario's own data and Airflow, and takes its steps. */
  async play({ prepare, setup, steps }: LabScenario, file: DagFile): Promise<void> {
    if (this.#state.busy) return;
    this.#inScenario = true;
    this.#reopen(prepare, setup);
    await this.perform(steps, file);
  }

  /** Takes the steps in order, with the editor's `file` loaded first, as Airflow picks up a saved file. */
  async perform(steps: readonly DagLabStep[], file?: DagFile, { untilRefused = false } = {}): Promise<void> {
    if (this.#state.busy) return;
    this.#performing = this.#takeSteps(steps, file, untilRefused);
    await this.#performing;
  }

  async #takeSteps(steps: readonly DagLabStep[], file: DagFile | undefined, untilRefused: boolean): Promise<void> {
    this.#started = true;
    this.#set({ busy: true, trouble: null });
    const { source } = this;
    // The main file comes last, which makes its DAG the default of every action.
    const main = file && file.source !== this.#loadedSource ? mainLoad(file, source) : undefined;
    const loads = main ? [...this.#otherLoads(), main] : [];
    const waiting = [...loads.map((action): DagLabStep => ({ action })), ...steps];
    const planned = waiting.length;
    const stops = this.#stops;
    const added: LabEvent[][] = [];
    let trouble: Trouble | null = null;
    try {
      for (let step = waiting[0]; step && stops === this.#stops; step = waiting[0]) {
        if ("sql" in step) {
          const { error } = await this.session.run(step.sql, { maxRows: 0 });
          if (error) trouble ??= { kind: "sql", message: error.message };
        } else {
          const events = this.#sqlTab.sift(await this.session.act(step.action));
          added.push(events);
          const refusal = events.find((event) => event.type === "problem");
          if (refusal) trouble ??= { kind: "problem", problem: refusal.problem };
          if (refusal && untilRefused) break;
          if (file && step.action === main && !this.#noteImport(file, events, source)) {
            trouble = this.#graph.untilNextImport({ kind: "import" });
            break;
          }
        }
        waiting.shift();
      }
    } catch (error) {
      const retry = () =>
        void this.perform(steps.slice(Math.max(0, steps.length - waiting.length)), file, { untilRefused });
      trouble = { kind: "failure", error, retry };
    }
    const { events, revision } = this.#state;
    const log = added.length > 0 && { events: events.concat(...added), playFrom: events.length, countsByHand: null };
    const tookEffect = added.length > 0 || waiting.length < planned;
    this.#set({ ...log, busy: false, trouble, revision: tookEffect ? revision + 1 : revision });
    if (!trouble && steps.length > 0 && "sql" in (steps.at(-1) ?? {})) await this.countByHand();
  }

  stop(): void {
    this.#stops += 1;
    this.session.stop();
  }

  async reset(): Promise<void> {
    if (this.#state.busy) return;
    this.#set({ busy: true, trouble: null });
    try {
      if (this.#inScenario) this.#reopen(this.source.prepare, this.source.setup);
      else await this.session.reset();
      this.#inScenario = false;
      this.#set({ busy: false });
      this.forget();
    } catch (error) {
      this.#set({ trouble: { kind: "failure", error, retry: () => void this.reset() } });
    }
    this.#set({ busy: false });
  }

  /** Follows a reset of the session. */
  forget(): void {
    this.#startOver();
    this.start();
  }

  async countByHand(): Promise<void> {
    const tables = await this.session.tables().catch(() => null);
    const counts = tables?.flatMap(({ sqlName, rowCount }) =>
      rowCount === null ? [] : [[sqlName, rowCount] as const],
    );
    if (counts) this.#set({ countsByHand: Object.fromEntries(counts) });
  }

  dismiss(): void {
    this.#set({ trouble: null });
  }

  #otherLoads(): Action[] {
    const kept = new Set([this.#editedName, ...(this.source.others ?? []).map(({ name }) => name)]);
    return otherLoads(
      this.source,
      [...this.#names].filter((name) => !kept.has(name)),
    );
  }

  #sessionOn(prepare: string | undefined, setup: LabSetup): DagSession {
    const { dataset } = this.source;
    return this.lab.dagSession({
      dataset,
      prepare,
      setup: { ...setup, observeTables: true },
      timeLimitMs: TIME_LIMIT_MS,
    });
  }

  #newSqlTab(): SqlTab {
    const tab: SqlTab = new SqlTab(this.#session, {
      idle: () => this.#performing,
      showWait: (handWait) => tab === this.#sqlTab && this.#set({ handWait }),
      record: (added) => {
        const { events, revision } = this.#state;
        // With nothing new to show, the playback stays where the learner has put it.
        const isNews = added.some(({ type, at }) => type !== "rest" || at !== events.at(-1)?.at);
        if (!isNews || tab !== this.#sqlTab) return;
        this.#set({ events: events.concat(added), playFrom: events.length, revision: revision + 1 });
      },
    });
    return tab;
  }

  #reopen(prepare: string | undefined, given: LabSetup): void {
    const setup = nameArrivals(given);
    void this.#session.close();
    this.#session = this.#sessionOn(prepare, setup);
    this.#startOver({ setup });
  }

  #startOver(change?: Partial<LabState>): void {
    this.#sqlTab.abandon();
    this.#sqlTab = this.#newSqlTab();
    this.#loadedSource = null;
    this.#started = false;
    this.#set({ ...emptyLog, ...change, revision: this.#state.revision + 1, resets: this.#state.resets + 1 });
  }

  /** False if the events hold an import that failed. */
  #noteImport(edited: DagFile, events: readonly LabEvent[], among: LabSource): boolean {
    const event = events.find((candidate) => candidate.type === "file");
    if (!event) return true;
    this.#loadedSource = event.result.error || among !== this.source ? null : edited.source;
    this.#codeAt.set(event.file, edited.source);
    this.#set(this.#graph.importOf(edited, event.result, among));
    return !event.result.error;
  }

  #set(change: Partial<LabState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}

const emptyLog = { events: [], playFrom: 0, trouble: null, countsByHand: null, handWait: null };
