import { openToWrite } from "../../language/redirections";
import type { Shell } from "../../language/shell";
import { CommandError, refuse } from "../../system/endings";
import { FileError } from "../../system/files";
import type { Channel } from "../../system/pipe";
import { openInput } from "../operands";
import { type Options, parseOptions } from "../options";
import type { Format } from "./result-text";
import { PsqlSession, textOf } from "./session";

/** Whatever these name is the lab's database. */
const CONNECTION = "h,host= p,port= U,username= d,dbname=";
const KNOWN = `${CONNECTION} w,no-password X,no-psqlrc c,command= f,file= v,set,variable= 1,single-transaction q,quiet
  t,tuples-only A,no-align csv F,field-separator= P,pset= o,output=`;

function formatOf(options: Options): Format {
  const mode = options.given.findLast(({ name }) => name === "A" || name === "csv")?.name;
  const format: Format = {
    mode: mode === "A" ? "unaligned" : mode ? "csv" : "aligned",
    tuplesOnly: options.has("t"),
    hasFooter: true,
    separator: options.get("F") ?? "|",
    nullText: "",
  };
  for (const setting of options.all("P")) {
    if (/^footer(=off)?$/.test(setting)) format.hasFooter = false;
    else if (setting.startsWith("null=")) format.nullText = setting.slice("null=".length);
    else if (!setting.startsWith("pager")) refuse(`\`psql -P ${setting}\``);
  }
  return format;
}

function outputOf(shell: Shell, name = "/dev/stdout"): Channel {
  try {
    return openToWrite(shell, name);
  } catch (error) {
    throw error instanceof FileError ? new CommandError(`error: ${name}: ${error.reason}`) : error;
  }
}

export async function psql(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("psql", args, KNOWN);
  if (shell.variables.get("PGOPTIONS")) refuse("PGOPTIONS", "Use SET.");
  const session = new PsqlSession(shell, formatOf(options), outputOf(shell, options.get("o")));
  if (options.has("q")) session.set("QUIET", "on");
  const zone = shell.variables.get("PGTZ");
  if (zone) await session.send(`SET TimeZone = '${zone.replaceAll("'", "''")}'`, { driver: true });
  for (const [name = "", value] of options.all("v").map((setting) => setting.split(/=(.*)/s))) {
    if (value !== undefined) session.set(name, value);
  }
  const actions = options.given.filter(({ name }) => name === "c" || name === "f");
  const isOneTransaction = options.has("1");
  if (isOneTransaction) await session.send("BEGIN", { driver: true });

  let status = 0;
  if (actions.length === 0 && !(await session.runInput(shell.stdin))) status = 3;
  for (const { name, value } of actions) {
    status = name === "c" ? Number(!(await session.runCommand(value))) : await runFile(shell, session, value);
    if (status !== 0 && session.stopsOnError) break;
  }
  if (isOneTransaction) {
    const ended = await session.send(status !== 0 && session.stopsOnError ? "ROLLBACK" : "COMMIT", { driver: true });
    if (!ended && session.stopsOnError) status = 3;
  }
  await session.close();
  return status;
}

async function runFile(shell: Shell, session: PsqlSession, name: string): Promise<number> {
  let status = 1;
  const run = async () => {
    const script = await textOf(openInput(shell, name));
    status = (await session.runScript(script, name === "-" ? "<stdin>" : name)) ? 0 : 3;
    return true;
  };
  await session.withFile(name, run, "psql: error: ");
  return status;
}

export async function pgIsReady(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("pg_isready", args, `${CONNECTION} q,quiet t,timeout=`);
  const address = `${options.get("h") ?? "/var/run/postgresql"}:${options.get("p") ?? 5432}`;
  if (!options.has("q")) await shell.print(`${address} - accepting connections\n`);
  return 0;
}
