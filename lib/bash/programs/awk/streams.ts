import { deviceAt, openToWrite } from "../../language/redirections";
import type { Shell } from "../../language/shell";
import { type Bytes, decode } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";
import { FileError } from "../../system/files";
import { type Channel, checkSize, Pipe } from "../../system/pipe";
import { openInput } from "../operands";
import { runProgram } from "../run-program";
import { linesOf } from "../text/lines";
import type { AwkState } from "./state";
import { withEscapes } from "./syntax";
import { Input, toNumber } from "./values";

export const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

interface Output {
  bytes: Bytes;
  /** A command has none, and is run once it has all its input. */
  channel?: Channel;
}

/** What an awk program reads and writes. It cannot wait, so its input has all come, and its output is held back. */
export class Streams {
  private records: Bytes[] = [];
  private hasOpened = false;
  private readonly inputs = new Map<Bytes, Bytes[]>();
  private readonly outputs = new Map<Bytes, Output>();
  private readonly closed: [Bytes, Output][] = [];
  private standard: Bytes = "";

  constructor(
    private readonly shell: Shell,
    private readonly state: AwkState,
    private readonly operands: Bytes[],
  ) {}

  assign(setting: Bytes): boolean {
    const [, name, value = ""] = ASSIGNMENT.exec(setting) ?? [];
    if (name) this.state.set(name, new Input(withEscapes(value)));
    return name !== undefined;
  }

  nextRecord(): Bytes | undefined {
    const { state } = this;
    while (this.records.length === 0) {
      const name = this.operands.shift() ?? (this.hasOpened ? undefined : "-");
      if (name === undefined) return undefined;
      if (!name || this.assign(name)) continue;
      this.hasOpened = true;
      try {
        this.records = this.read(name);
      } catch (error) {
        throw error instanceof FileError ? new CommandError(`cannot open ${decode(name)} (${error.reason})`, 2) : error;
      }
      state.set("FILENAME", name);
      state.set("FNR", 0);
    }
    for (const counter of ["NR", "FNR"]) state.set(counter, toNumber(state.get(counter)) + 1);
    return this.records.pop();
  }

  skipFile(): void {
    this.records = [];
  }

  /** Null if the file cannot be read. */
  recordOf(name: Bytes): Bytes | undefined | null {
    try {
      if (!this.inputs.has(name)) this.inputs.set(name, this.read(name));
    } catch (error) {
      if (error instanceof FileError) return null;
      throw error;
    }
    return this.inputs.get(name)?.pop();
  }

  write(bytes: Bytes, mode?: string, name = "/dev/stdout"): void {
    if (name === "/dev/stdout") {
      this.standard += bytes;
      checkSize(this.standard.length);
      return;
    }
    if (mode === "|" && !this.outputs.has(name)) this.flushStandard();
    const output = this.outputs.get(name) ?? {
      bytes: "",
      channel: mode === "|" ? undefined : this.open(name, mode === ">>"),
    };
    this.outputs.set(name, output);
    output.bytes += bytes;
    checkSize(output.bytes.length);
  }

  close(name: Bytes): number {
    const output = this.outputs.get(name);
    if (!output) return this.inputs.delete(name) ? 0 : -1;
    this.outputs.delete(name);
    if (output.channel && !deviceAt(this.shell, name)) void output.channel.write?.(output.bytes);
    else {
      this.flushStandard();
      this.closed.push([name, output]);
    }
    return 0;
  }

  async flush(): Promise<void> {
    for (const [name, { bytes, channel }] of [...this.closed, ...this.outputs]) {
      if (channel) await channel.write?.(bytes);
      else {
        const child = this.shell.spawn();
        child.descriptors.set(0, { source: Pipe.of(bytes) });
        await runProgram(child, ["sh", "-c", decode(name)]);
      }
    }
    await this.shell.write(1, this.standard);
  }

  /** What has been printed so far comes before the output of a command. */
  private flushStandard(): void {
    this.closed.push(["", { bytes: this.standard, channel: this.shell.descriptors.get(1) ?? {} }]);
    this.standard = "";
  }

  private open(name: Bytes, append: boolean): Channel {
    try {
      return openToWrite(this.shell, decode(name), { append });
    } catch (error) {
      throw error instanceof FileError
        ? new CommandError(`cannot open "${decode(name)}" for output (${error.reason})`, 2)
        : error;
    }
  }

  /** The last record comes first. */
  private read(name: Bytes): Bytes[] {
    const input = openInput(this.shell, decode(name));
    const end = this.state.setting("RS");
    if (!input.closed) refuse("Reading a pipe with `getline` in `awk`");
    if (end.length !== 1 && end !== "\r\n") refuse("An RS that is not one character, in `awk`,");
    return linesOf(input.take(), end).reverse();
  }
}
