import { parseCopyLine } from "@/lib/sql/copy-file";
import { splitScript } from "@/lib/sql/split";
import { lineAt } from "@/lib/text/line-at";
import { formatEscapes } from "../../builtins/printf";
import { openToRead, openToWrite } from "../../language/redirections";
import type { Shell } from "../../language/shell";
import { type Bytes, encode, toContent } from "../../system/bytes";
import { Exit, refuse } from "../../system/endings";
import { FileError } from "../../system/files";
import type { Channel, Pipe } from "../../system/pipe";
import { type Format, remarkText, resultText } from "./result-text";

/** Quoted text, comments and casts, in which a colon means nothing, and then `:name`, `:'name'` and `:"name"`. */
const VARIABLE = /\b[eE]'(?:\\.|''|[^'])*'|'[^']*'|"[^"]*"|--[^\n]*|\/\*.*?\*\/|(\$\w*\$).*?\1|::|:(['"]?)(\w+)\2/gs;
const LACKING_VARIABLES = /^(AUTOCOMMIT|ON_ERROR_ROLLBACK|ECHO|ECHO_HIDDEN|VERBOSITY|SINGLELINE|SINGLESTEP)$/;

const ARGUMENT = /(?:'(?:''|\\.|[^'])*'|"[^"]*"|\S)+/g;
const ARGUMENT_PIECE = /:(['"]?)\w+\1|'((?:''|\\.|[^'])*)'|"[^"]*"|`/g;

export async function textOf(input: Pipe): Promise<string> {
  return checkedText(await input.rest());
}

function checkedText(bytes: Bytes): string {
  const { body, base64 } = toContent(bytes);
  return base64 ? refuse("Giving `psql` text that is not UTF-8") : body;
}

/** A longer statement, or the rows of a COPY, are read to the end of the input at once. */
const MAX_PENDING = 10_000;

/** The codes with which the server refuses or ends a connection. */
const FATAL = /^(08...|53300|57P0[15]|25P0[34])$/;

/** One run of psql, with its connection. Each method answers whether it succeeded. */
export class PsqlSession {
  readonly variables = new Map<string, string>();
  hasQuit = false;
  /** The file and line that messages begin with. */
  private place = "";
  private readonly id: number;

  constructor(
    private readonly shell: Shell,
    private readonly format: Format,
    private readonly output: Channel,
  ) {
    this.id = shell.id;
  }

  get stopsOnError(): boolean {
    return this.isOn("ON_ERROR_STOP");
  }

  private isOn(name: string): boolean {
    return /^(|on|1|t(rue)?|y(es)?)$/i.test(this.variables.get(name) ?? "off");
  }

  set(name: string, value: string): void {
    if (LACKING_VARIABLES.test(name)) refuse(`psql's variable ${name}`);
    this.variables.set(name, value);
  }

  /** A `-c` string goes to the server whole, so its statements share a transaction. */
  runCommand(text: string): Promise<boolean> {
    this.place = "";
    return text.startsWith("\\") ? this.runBackslash(text) : this.send(text);
  }

  /** Sends the statements one at a time. An error counts only under ON_ERROR_STOP. */
  async runScript(script: string, name?: string): Promise<boolean> {
    for (const { from, to, backslash, copyData } of splitScript(script)) {
      this.place = name ? `psql:${name}:${lineAt(script, to - 1)}: ` : "";
      if (backslash !== undefined && backslash > from)
        refuse(`psql's ${script.slice(backslash, to).split(/\s/)[0]} after a query`);
      const text = script.slice(from, to);
      const rows = copyData && script.slice(copyData.from, copyData.to);
      const succeeded = await (backslash === undefined
        ? this.send(this.filled(text), { rows })
        : this.runBackslash(text, rows));
      if (!succeeded && this.stopsOnError) return false;
      if (this.hasQuit) break;
    }
    return true;
  }

  /** Runs whole statements as they come, so a writer that sleeps between two keeps the transaction open. */
  async runInput(input: Pipe): Promise<boolean> {
    let pending = "";
    while (!input.closed && !this.hasQuit && pending.length < MAX_PENDING && !/\bstdin\b/i.test(pending)) {
      const bytes = (await input.some()) ?? "";
      pending += checkedText(bytes.endsWith("\n") ? bytes : bytes + (await input.upTo("\n")));
      // Text that is added after whole statements begins a new one.
      if ((splitScript(`${pending}\nSELECT`).at(-1)?.from ?? 0) < pending.length) continue;
      if (!(await this.runScript(pending))) return false;
      pending = "";
    }
    return this.hasQuit || this.runScript(pending + (await textOf(input)));
  }

  async send(
    sql: string,
    { rows, copyTo, driver = false }: { rows?: string; copyTo?: Channel; driver?: boolean } = {},
  ): Promise<boolean> {
    const { shell } = this;
    const copyData = rows ?? (/\bcopy\b[^;]*\bfrom\s+stdin\b/i.test(sql) ? await textOf(shell.stdin) : undefined);
    const answer = await shell.machine.ask({ kind: "sql", session: this.id, sql, driver, copyData });
    if (answer.kind !== "sql") return false;
    if (shell.machine.now() > shell.group.deadline)
      refuse("Ending `psql` with `timeout`", "Use lock_timeout, or the task's execution_timeout.");
    const { results, notices, error } = answer.reply;
    for (const notice of notices) await shell.printError(this.place + remarkText(notice.severity, notice));
    for (const { tag, columns, rows: cells } of driver ? [] : results) {
      const isCopyOut = columns !== null && tag.startsWith("COPY");
      if (isCopyOut) await (copyTo ?? this.output).write?.(encode(cells.map(([line]) => `${line}\n`).join("")));
      else if (columns) await this.output.write?.(encode(resultText(columns, cells, this.format)));
      const showsTag = isCopyOut ? copyTo !== undefined : !columns || /^(INSERT|UPDATE|DELETE|MERGE)/.test(tag);
      if (tag && showsTag && !this.isOn("QUIET")) await this.output.write?.(`${tag}\n`);
    }
    const isFatal = FATAL.test(error?.code ?? "");
    if (error) await shell.printError(this.place + remarkText(isFatal ? "FATAL" : "ERROR", error, sql));
    if (isFatal) {
      await this.close();
      throw new Exit(2);
    }
    return !error;
  }

  async close(): Promise<void> {
    await this.shell.machine.ask({ kind: "disconnect", session: this.id });
  }

  /** Reports a file that cannot be opened, as psql does. */
  async withFile(name: string, work: () => Promise<boolean>, bare = ""): Promise<boolean> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      await this.shell.printError(`${this.place ? `${this.place}error: ` : bare}${name}: ${error.reason}`);
      return false;
    }
  }

  private filled(text: string): string {
    return text.replace(VARIABLE, (whole, _tag, quote: string | undefined, name: string | undefined) => {
      const value = name === undefined ? undefined : this.variables.get(name);
      if (value === undefined) return whole;
      return quote ? quote + value.replaceAll(quote, quote + quote) + quote : value;
    });
  }

  private argument(word: string): string {
    return word.replace(ARGUMENT_PIECE, (piece, _mark, quoted: string | undefined) => {
      if (piece === "`") refuse("A command in backticks in psql's script", "Pass its result with -v.");
      return (
        quoted?.replace(/''|\\[0-7]{1,3}|\\x[\da-f]{1,2}|\\./gi, (code) => formatEscapes(code).slice(-1)) ??
        this.filled(piece)
      );
    });
  }

  private async runBackslash(line: string, rows?: string): Promise<boolean> {
    if (/^\\copy\b/i.test(line)) return this.copy(line, rows);
    const [command = "", ...words] = (line.match(ARGUMENT) ?? []).map((word) => this.argument(word));
    const [first = "", ...others] = words;
    if (command === "\\set" && first) this.set(first, others.join(""));
    else if (command === "\\unset") this.variables.delete(first);
    else if (command === "\\echo") await this.shell.print(`${words.join(" ")}\n`);
    else if (command === "\\q") this.hasQuit = true;
    else if (command === "\\i") {
      return this.withFile(first, async () => this.runScript(await textOf(openToRead(this.shell, first)), first));
    } else if (!/^\\((un)?restrict|pset pager)( |$)/.test(`${command} ${first}`)) refuse(`psql's command ${command}`);
    return true;
  }

  private async copy(line: string, rows: string | undefined): Promise<boolean> {
    const { shell } = this;
    const copy = parseCopyLine(line);
    if (!copy) return (await shell.printError(`${this.place}\\copy: parse error at end of line`)) ?? false;
    const { source, direction, place, name, options } = copy;
    if (place === "program") refuse("`\\copy` with PROGRAM");
    const isStandard = place === "standard";
    return this.withFile(name, async () => {
      if (direction === "to") {
        return this.send(`COPY ${source.trim()} TO STDOUT${options}`, {
          copyTo: isStandard ? undefined : openToWrite(shell, name),
        });
      }
      const data = isStandard ? rows : await textOf(openToRead(shell, name));
      return this.send(`COPY ${source.trim()} FROM STDIN${options}`, { rows: data });
    });
  }
}
