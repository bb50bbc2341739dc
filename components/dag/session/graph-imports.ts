import type { DagFile, ParseResult } from "@/lib/airflow/serialized-dag";
import type { Lab } from "@/lib/lab/lab";
import { type LabSource, mainLoad, setupAfter } from "./lab-files";
import type { LabState, Trouble } from "./lab-state";

interface Store {
  source(): LabSource;
  state(): LabState;
  set(change: Partial<LabState>): void;
}

/** Keeps a lab's graph in step with the editor's file, without touching its session. */
export class GraphImports {
  /** The other files, as they were when the editor's file was last imported. */
  #importedAmong: LabSource | undefined;
  #parsing = false;
  #toParse: DagFile | null = null;
  #parseTrouble: Trouble | null = null;

  constructor(
    private readonly lab: Lab,
    private readonly store: Store,
  ) {}

  /** Imports the file for its graph. Of the versions that come during an import, only the last is imported next. */
  async parse(file: DagFile): Promise<void> {
    this.#toParse = file;
    if (this.#parsing) return;
    this.#parsing = true;
    while (this.#toParse) {
      const next = this.#toParse;
      this.#toParse = null;
      try {
        const source = this.store.source();
        if (next.source === this.store.state().imported?.source && source === this.#importedAmong) continue;
        const load = mainLoad(next, source);
        const result = await this.lab.parse(load.file, setupAfter(load, this.store.state().setup));
        this.store.set({
          ...this.importOf(next, result, source),
          ...(this.store.state().trouble === this.#parseTrouble && { trouble: null }),
        });
      } catch (error) {
        // What an action has to report matters more, and its retry imports the file too.
        const { busy, trouble } = this.store.state();
        if (this.#toParse || busy || (trouble && trouble !== this.#parseTrouble)) continue;
        this.store.set({
          trouble: this.untilNextImport({ kind: "failure", error, retry: () => void this.parse(next) }),
        });
      }
    }
    this.#parsing = false;
  }

  /** Notes an import, whoever made it, and returns what it changes. */
  importOf({ source }: DagFile, result: ParseResult, among: LabSource): Partial<LabState> {
    this.#importedAmong = among;
    return { imported: { source, result }, dags: result.error ? this.store.state().dags : result.dags };
  }

  /** Returns the trouble, which the next import for the graph will clear. */
  untilNextImport(trouble: Trouble): Trouble {
    this.#parseTrouble = trouble;
    return trouble;
  }
}
