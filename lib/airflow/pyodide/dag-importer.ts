import { z } from "zod";
import type { Environment } from "../executor";
import type { DagFile } from "../serialized-dag";
import type { Interpreter } from "./interpreter";
import type { MemoryImage } from "./memory-image";
import type { Call, PythonProcess } from "./python-process";

/** From about this many tasks, executing a file costs more than copying the interpreter's memory. */
const forkFromTasks = 40;
const imageLimit = 3;
/** Calls that change nothing, so they can be made just to see whether their answers still hold. */
const reads = new Set(["getVariable", "getConnection", "listFiles", "readFile"]);

interface Imported {
  file: DagFile;
  image: MemoryImage;
  calls: Call[];
}

/** Gives each process a freshly executed DAG file. A large file is executed once, and then forked from memory. */
export class DagImporter {
  private environment: Environment | null = null;
  private installedIn = 0;
  private imported: Imported[] = [];

  constructor(private readonly interpreter: Interpreter) {}

  /** A fork ends the sensors and triggers that are alive in Python, so their replays must not cause one in turn. */
  load(process: PythonProcess, { mayFork }: { mayFork: boolean }): void {
    const { file } = process.request;
    this.install(process);
    const known = this.imported.find((other) => other.file.name === file.name && other.file.source === file.source);
    if (known && mayFork && this.fork(process, known)) return;

    const calls: Call[] = [];
    process.journal.rewind();
    process.transcript = calls;
    process.readTheClock = false;
    process.seed(file.name);
    const tasks = z.number().nullable().parse(process.run("import_file", file));
    process.transcript = null;

    const repeatable = !process.readTheClock && calls.every(({ name }) => name === "log" || reads.has(name));
    if (mayFork && repeatable && (tasks ?? 0) >= forkFromTasks) {
      const others = this.imported.filter((other) => other !== known);
      this.imported = [{ file, calls, image: this.interpreter.save() }, ...others].slice(0, imageLimit);
    }
  }

  /** Each environment starts from the snapshot, so that one learner's code cannot change how another's runs. */
  private install(process: PythonProcess): void {
    const { environment } = process.request;
    if (environment !== this.environment) {
      if (this.environment) this.interpreter.restore();
      this.environment = environment;
      this.imported = [];
    }
    if (this.installedIn !== this.interpreter.generation) process.run("install", environment);
    this.installedIn = this.interpreter.generation;
  }

  private fork({ journal }: PythonProcess, { calls, image }: Imported): boolean {
    journal.rewind();
    if (!calls.every(({ name, json, reply }) => name === "log" || journal.answer(name, json) === reply)) return false;
    for (const { name, json } of calls) if (name === "log") journal.answer(name, json);
    this.interpreter.restore(image);
    this.installedIn = this.interpreter.generation;
    return true;
  }
}
