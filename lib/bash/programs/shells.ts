import { applyOptions } from "../builtins/set";
import { openToRead } from "../language/redirections";
import { inProcess, runSource } from "../language/run";
import { DEFAULT_PATH, type Shell } from "../language/shell";
import { checkDepth } from "../language/simple-command";
import { decode } from "../system/bytes";
import { CommandError, refuse } from "../system/endings";
import { FileError } from "../system/files";

/** Debian's `sh` is dash, which reads these differently or not at all. */
const ONLY_IN_BASH =
  /\[\[ |\w=\(|\w\+=|\$'|\{\w*,[\w,]*\}|<<<|[<>]\(|&>|(?<!\$)\(\(|\$\{?RANDOM|\$\{\w+(\/|:\d|\^|,)|\{\d+\.\.|pipefail|\b(source|function|declare|let|echo -e) | ERR\b| == /;

export function bash(shell: Shell, args: string[]): Promise<number> {
  return runShell(shell, args, () => {});
}

export function sh(shell: Shell, args: string[]): Promise<number> {
  shell.options.add("xpg_echo");
  return runShell(shell, args, (source) => {
    const found = ONLY_IN_BASH.exec(
      source.replace(
        /^\s*#.*|("(?:\\.|[^"\\])*"|\\.)|'[^']*'/gm,
        (_, kept?: string) => kept?.replaceAll("'", "") ?? "''",
      ),
    );
    if (found) refuse(`Bash's \`${found[0].trim()}\` in a script that \`sh\` runs`, "Run it with `bash`.");
  });
}

async function runShell(shell: Shell, args: string[], check: (source: string) => void): Promise<number> {
  checkDepth(shell, shell.name);
  shell.depth++;
  const { rest, own } = applyOptions(shell, args, "cls");
  if (/^--./.test(rest[0] ?? "")) refuse(`The option ${rest[0]} of \`bash\``);
  if (rest[0] === "--") rest.shift();
  let source: string;
  if (own.includes("c")) {
    source = rest.shift() ?? "";
    shell.name = rest.shift() ?? shell.name;
  } else {
    shell.file = own.includes("s") ? undefined : rest.shift();
    shell.name = shell.file ?? shell.name;
    try {
      source = decode(await openToRead(shell, shell.file ?? "/dev/stdin").rest());
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new CommandError(`${shell.file}: ${error.reason}`, error.code === "ENOENT" ? 127 : 126);
    }
  }
  check(source);
  shell.positional = rest;
  setStartingVariables(shell);
  return inProcess(shell, () => runSource(shell, source));
}

function setStartingVariables({ variables, cwd }: Shell): void {
  const defaults = { PATH: DEFAULT_PATH, SHELL: "/bin/bash", HOSTNAME: "airflow-worker", OSTYPE: "linux-gnu" };
  for (const [name, value] of Object.entries(defaults)) if (!variables.find(name)) variables.set(name, value);
  const own = { IFS: " \t\n", OPTIND: "1", UID: "50000", EUID: "50000", PPID: "1", BASH: "/usr/bin/bash" };
  for (const [name, value] of Object.entries({ ...own, BASH_VERSION: "5.2.15(1)-release" })) variables.set(name, value);
  variables.set("PWD", cwd).exported = true;
  variables.set("SHLVL", String(Number(variables.get("SHLVL") ?? 0) + 1)).exported = true;
}
