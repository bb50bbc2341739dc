import { splitScript } from "@/lib/sql/split";
import { lineAt } from "@/lib/text/line-at";
import { openToRead, openToWrite } from "../../language/redirections";
import type { Shell } from "../../language/shell";
import { decode, encode } from "../../system/bytes";
import { refuse } from "../../system/endings";
import { FileError } from "../../system/files";
import type { Channel } from "../../system/pipe";
import { type Format, remarkText, resultText } from "./result-text";

/** Quoted text, comments and casts, in which a colon means nothing, and then `:name`, `:'name'` and `:"name"`. */
const VARIABLE = /\b[eE]'(?:\\.|''|[^'])*'|'[^']*'|"[^"]*"|--[^\n]*|\/\*.*?\*\/|(\$\w*\$).*?\1|::|:(['"]?)(\w+)\2/gs;
const COPY = /^\\copy\s+(\(.*\)|.*?)\s+(from|to)\s+(program\b|'(?:''|[^'])*'|[^\s;]+)(.*)$/is;
const LACKING_VARIABLES = /^(AUTOCOMMIT|ON_ERROR_ROLLBACK|ECHO|ECHO_HIDDEN|VERBOSITY|SINGLELINE|SINGLESTEP)$/;

const unquoted = (text: string): string => text.replace(/^'(.*)'$/s, "$1").replaceAll("''", "'");

/** One run of psql, with its connection. Each method answers whether it succeeded. */
export class Session {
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

  async send(
    sql: string,
    { rows, copyTo, driver = false }: { rows?: string; copyTo?: Channel; driver?: boolean } = {},
  ): Promise<boolean> {
    const { shell } = this;
    const copyData =
      rows ?? (/\bcopy\b[^;]*\bfrom\s+stdin\b/i.test(sql) ? decode(await shell.stdin.rest()) : undefined);
    const answer = await shell.machine.ask({ kind: "sql", session: this.id, sql, driver, copyData });
    if (answer.kind !== "sql") return false;
    const { results, notices, error } = answer.reply;
    for (const notice of notices) await shell.printError(this.place + remarkText(notice.severity, notice));
    for (const { tag, columns, rows: cells } of driver ? [] : results) {
      const isCopyOut = columns !== null && tag.startsWith("COPY");
      if (isCopyOut) await (copyTo ?? this.output).write?.(encode(cells.map(([line]) => `${line}\n`).join("")));
      else if (columns) await this.output.write?.(encode(resultText(columns, cells, this.format)));
      const showsTag = isCopyOut ? copyTo !== undefined : !columns || /^(INSERT|UPDATE|DELETE|MERGE)/.test(tag);
      if (tag && showsTag && !this.isOn("QUIET")) await this.output.write?.(`${tag}\n`);
    }
    if (error) await shell.printError(this.place + remarkText("ERROR", error, sql));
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

  private async runBackslash(line: string, rows?: string): Promise<boolean> {
    if (/^\\copy\s/i.test(line)) return this.copy(line, rows);
    const [command = "", ...words] = (this.filled(line).match(/'(?:''|[^'])*'|\S+/g) ?? []).map(unquoted);
    const [first = "", ...others] = words;
    if (command === "\\set" && first) this.set(first, others.join(""));
    else if (command === "\\unset") this.variables.delete(first);
    else if (command === "\\echo") await this.shell.print(`${words.join(" ")}\n`);
    else if (command === "\\q") this.hasQuit = true;
    else if (command === "\\i") {
      return this.withFile(first, async () =>
        this.runScript(decode(await openToRead(this.shell, first).rest()), first),
      );
    } else if (!/^\\(un)?restrict$/.test(command)) refuse(`psql's command ${command}`);
    return true;
  }

  private async copy(line: string, rows: string | undefined): Promise<boolean> {
    const { shell } = this;
    const [, table, direction = "", file = "", rest] = COPY.exec(line) ?? [];
    if (!table) return (await shell.printError(`${this.place}\\copy: parse error at end of line`)) ?? false;
    if (/^program$/i.test(file)) refuse("`\\copy` with PROGRAM");
    const name = unquoted(file);
    const isStandard = /^p?std(in|out)$/i.test(file);
    return this.withFile(name, async () => {
      if (direction.toLowerCase() === "to") {
        return this.send(`COPY ${table} TO STDOUT${rest}`, {
          copyTo: isStandard ? undefined : openToWrite(shell, name),
        });
      }
      const data = isStandard ? rows : decode(await openToRead(shell, name).rest());
      return this.send(`COPY ${table} FROM STDIN${rest}`, { rows: data });
    });
  }
}
