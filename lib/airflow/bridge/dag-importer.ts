import { z } from "zod";
import type { Call } from "@/lib/python/journal";
import type { Interpreter } from "@/lib/python/pyodide/interpreter";
import type { MemoryImage } from "@/lib/python/pyodide/memory-image";
import { allowances } from "@/lib/python/watchdog";
import type { Environment } from "../executor";
import type { DagFile } from "../serialized-dag";
import type { DagProcess } from "./dag-process";

/** From about this many tasks, executing a file costs more than copying the interpreter's memory. */
const forkFromTasks = 40;
const imageLimit = 3;
/** Keeping a file's objects costs about as much as executing it this many times. */
const keepingCost = 4;
/** Calls that change nothing, so they can be made just to see whether their answers still hold. */
const reads = new Set(["getVariable", "getConnection", "listFiles", "readFile"]);

interface Imported {
  file: DagFile;
  calls: Call[];
}

/**
 * Gives each process its DAG file as if freshly executed. A large file is executed once, and then forked from memory.
 * The objects of a small one serve one process after another, for as long as none of them changes any.
 */
export class DagImporter {
  private environment: Environment | null = null;
  private installedIn = 0;
  private images: (Imported & { image: MemoryImage })[] = [];
  private kept: (Imported & { generation: number; uses: number }) | null = null;
  /** How many times in a row one file has been executed, and at which count to keep it next. */
  private streak: { file: DagFile; count: number; keepAt: number } | null = null;

  constructor(private readonly interpreter: Interpreter) {}

  /** A fork ends the sensors and triggers that are alive in Python, so their replays must not cause one in turn. */
  load(process: DagProcess, { mayFork }: { mayFork: boolean }): void {
    const { file } = process.request;
    this.install(process);
    const known = this.images.find((other) => isSame(other.file, file));
    if ((known && mayFork && this.fork(process, known)) || this.reuse(process)) return;

    const calls: Call[] = [];
    process.journal.rewind();
    process.transcript = calls;
    process.readTheClock = false;
    process.seed(file.name);
    const tasks = z
      .number()
      .nullable()
      .parse(process.run("import_file", file, allowances.import));
    process.transcript = null;

    const repeatable = !process.readTheClock && calls.every(({ name }) => name === "log" || reads.has(name));
    if (!repeatable || tasks === null) return;
    if (tasks < forkFromTasks) this.keep(process, { file, calls });
    else if (mayFork) {
      const others = this.images.filter((other) => other !== known);
      this.images = [{ file, calls, image: this.interpreter.save() }, ...others].slice(0, imageLimit);
    }
  }

  /** Each environment starts from the snapshot, so that one learner's code cannot change how another's runs. */
  install(process: DagProcess): void {
    const { environment } = process.request;
    if (environment !== this.environment) {
      if (this.environment) this.interpreter.restore();
      this.environment = environment;
      this.images = [];
    }
    if (this.installedIn !== this.interpreter.generation) process.run("install", environment);
    this.installedIn = this.interpreter.generation;
  }

  private fork({ journal }: DagProcess, { calls, image }: Imported & { image: MemoryImage }): boolean {
    if (!journal.repeat(calls)) return false;
    this.interpreter.restore(image);
    this.installedIn = this.interpreter.generation;
    return true;
  }

  /** A file whose tries keep changing its objects is kept ever more rarely. */
  private keep(process: DagProcess, imported: Imported): void {
    const { file } = imported;
    const streak =
      this.streak && isSame(this.streak.file, file) ? this.streak : { file, count: 0, keepAt: keepingCost };
    this.streak = streak;
    if (++streak.count < streak.keepAt) return;
    streak.keepAt = 2 * streak.count;
    const isKept = process.run("keep_import", {}) === true;
    this.kept = isKept ? { ...imported, generation: this.interpreter.generation, uses: 0 } : null;
  }

  private reuse(process: DagProcess): boolean {
    const { kept } = this;
    if (kept?.generation !== this.interpreter.generation || !isSame(kept.file, process.request.file)) return false;
    if (process.run("reuse_import", {}) === true && process.journal.repeat(kept.calls)) {
      kept.uses++;
      return true;
    }
    if (this.streak && kept.uses >= keepingCost) this.streak.keepAt = 0;
    this.kept = null;
    return false;
  }
}

function isSame(one: DagFile, other: DagFile): boolean {
  return one.name === other.name && one.source === other.source;
}
