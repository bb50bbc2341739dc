import { BUILTINS, type Command } from "../builtins/builtins";
import { LIBRARY_TOOLS, runLibraryTool } from "../library/tools";
import { refuse } from "../system/endings";
import { awk } from "./awk/awk";
import { CHECKSUMS } from "./checksums";
import { curl } from "./curl";
import { date } from "./date/date";
import { cp, mkdir, mktemp, mv, rm, touch } from "./file-changes";
import { ls, realpath, stat } from "./file-listings";
import { find } from "./find";
import { gzip } from "./gzip";
import { jq } from "./jq";
import { isLacking } from "./lacking";
import { env, nohup, sleep, timeout, which } from "./processes";
import { pgIsReady, psql } from "./psql/psql";
import { python } from "./python";
import { sed } from "./sed/sed";
import { bash, sh } from "./shells";
import { sort } from "./sort";
import { cat, tee } from "./streams";
import { cut, paste } from "./text/columns";
import { tac, tr, uniq } from "./text/filters";
import { seq, yes } from "./text/generators";
import { grep } from "./text/grep";
import { head, tail } from "./text/head-and-tail";
import { comm, join } from "./text/merges";
import { wc } from "./text/wc";
import { xargs } from "./xargs";

const printing =
  (line: string): Command =>
  async (shell) =>
    (await shell.print(`${line}\n`)) ?? 0;

const PROGRAMS = new Map(
  Object.entries<Command>({
    ...{ bash, sh, python, python3: python, psql, pg_isready: pgIsReady, curl, date, sort, cat, head, tee, wc, yes },
    ...{ cp, mkdir, mktemp, mv, rm, touch, ls, realpath, readlink: realpath, stat },
    ...{ env, nohup, sleep, timeout, which },
    ...{ awk, mawk: awk, sed, grep, jq, gzip, find, xargs },
    ...{ cut, paste, seq, tac, tail, tr, uniq, comm, join },
    ...CHECKSUMS,
    egrep: (shell, args) => grep(shell, ["-E", ...args]),
    fgrep: (shell, args) => grep(shell, ["-F", ...args]),
    gunzip: (shell, args) => gzip(shell, ["-d", ...args]),
    zcat: (shell, args) => gzip(shell, ["-dc", ...args]),
    unlink: rm,
    sync: () => 0,
    hostname: printing("airflow-worker"),
    whoami: printing("airflow"),
  }),
);
const ALSO_PROGRAMS = /^(echo|printf|true|false|test|\[|pwd)$/;

/** The program of this name. One that a real worker has and the lab lacks is refused. */
export function installed(name: string): Command | undefined {
  if (!PROGRAMS.has(name) && isLacking(name)) refuse(`The program \`${name}\``);
  if (LIBRARY_TOOLS.has(name)) return (shell, args) => runLibraryTool(shell, name, args);
  return ALSO_PROGRAMS.test(name) ? BUILTINS.get(name) : PROGRAMS.get(name);
}
