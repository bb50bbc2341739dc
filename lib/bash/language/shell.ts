import { type Bytes, encode } from "../system/bytes";
import { CommandError, refuse } from "../system/endings";
import { resolvePath } from "../system/files";
import type { Machine, ProcessGroup } from "../system/machine";
import { type Channel, Pipe } from "../system/pipe";
import type { CommandOf } from "./syntax";
import { Variables } from "./variables";

export const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";

interface Start {
  env: Record<string, string>;
  cwd: string;
  descriptors: Map<number, Channel>;
  group: ProcessGroup;
}

/** The state of one process: a shell, a subshell or a program. */
export class Shell {
  variables = new Variables();
  functions = new Map<string, CommandOf<"FunctionDef">>();
  exportedFunctions = new Set<string>();
  /** Those of `set -o` and of `shopt` that are on. */
  options = new Set<string>();
  traps = new Map<string, string>();
  descriptors: Map<number, Channel>;
  cwd: string;
  group: ProcessGroup;
  /** `$0`, and the file whose code is running, if there is one. */
  name = "bash";
  file: string | undefined;
  positional: string[] = [];
  status = 0;
  line = 1;
  /** Lines are counted from here in the text of a trap, an `eval` or a substitution. */
  lineOffset = 0;
  /** The source of the pipeline that is running, and of the last one outside a trap. */
  source = "";
  command = "";
  id: number;
  scriptId: number;
  startedAt: number;
  jobs = new Map<number, Promise<number>>();
  lastJob: number | undefined;
  signalsSeen: number;
  /** Above 0 where a failure is being tested, so that neither `set -e` nor an ERR trap applies. */
  testing = 0;
  loops = 0;
  calls: string[] = [];
  /** Functions, sourced files and shells, one inside another. */
  depth = 0;
  /** Those of them that `return` can leave. */
  returnable = 0;
  substitutions = 0;
  isSubshell = false;
  isInTrap = false;
  /** The status of the last `$(…)` of the command that is being expanded. */
  substitutionStatus: number | undefined;
  /** Closes the process substitutions that are open. */
  closers: (() => Promise<unknown>)[] = [];

  constructor(
    readonly machine: Machine,
    { env, cwd, descriptors, group }: Start,
  ) {
    this.descriptors = new Map(descriptors);
    this.cwd = cwd;
    this.group = group;
    this.signalsSeen = group.signals;
    this.id = ++machine.lastId;
    this.scriptId = this.id;
    this.startedAt = machine.now();
    for (const [name, value] of Object.entries(env)) this.variables.set(name, value).exported = true;
  }

  /** A subshell. */
  fork(): Shell {
    const { machine, cwd, descriptors, group } = this;
    const child = new Shell(machine, { env: {}, cwd, descriptors, group });
    const inherited = [...this.traps].filter(([on, code]) => !code || (on === "ERR" && this.options.has("errtrace")));
    return Object.assign(child, this, {
      variables: this.variables.copy(),
      functions: new Map(this.functions),
      exportedFunctions: new Set(this.exportedFunctions),
      options: new Set(this.options),
      traps: new Map(inherited),
      descriptors: child.descriptors,
      id: child.id,
      jobs: child.jobs,
      closers: child.closers,
      calls: [...this.calls],
      isSubshell: true,
    });
  }

  /** The process of a program, which has only what is exported. */
  spawn(env = this.variables.environment()): Shell {
    const { machine, cwd, descriptors, group, substitutions } = this;
    const child = new Shell(machine, { env, cwd, descriptors, group });
    const functions = [...this.functions].filter(([name]) => this.exportedFunctions.has(name));
    const exportedFunctions = new Set(this.exportedFunctions);
    return Object.assign(child, { substitutions, depth: this.depth, functions: new Map(functions), exportedFunctions });
  }

  path(name: string): string {
    const path = resolvePath(this.cwd, name);
    const passed = name.includes("/..") && /^.+(?=\/\.\.(\/|$))/s.exec(name)?.[0];
    if (passed && !this.machine.files.isFolder(resolvePath(this.cwd, passed)))
      refuse(`The path ${name}, through a folder that is not there,`);
    // `file/` names something inside the file, which cannot be.
    return name.endsWith("/") && this.machine.files.isFile(path) ? `${path}/\0` : path;
  }

  get stdin(): Pipe {
    return this.descriptors.get(0)?.source ?? Pipe.of("");
  }

  write(descriptor: number, bytes: Bytes): Promise<void> | void {
    const channel = this.descriptors.get(descriptor);
    if (!channel?.write && descriptor === 1) throw new CommandError("write error: Bad file descriptor");
    return bytes ? channel?.write?.(bytes) : undefined;
  }

  print(text: string): Promise<void> | void {
    return this.write(1, encode(text));
  }

  printError(line: string): Promise<void> | void {
    return this.write(2, encode(`${line}\n`));
  }

  /** A message of the shell's own. */
  complain(message: string): Promise<void> | void {
    const origin = this.file ?? (this.calls.length > 0 ? "environment" : this.name);
    return this.printError(`${origin}: line ${this.line}: ${message}`);
  }
}
