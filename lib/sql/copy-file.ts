import type { CopyFiles, SqlError } from "./results";
import { splitScript } from "./split";

// As in psql, the client reads the file of a \copy, and sends it as the rows of a COPY … FROM STDIN.

const QUOTED = /'(?:[^']|'')*'|"(?:[^"]|"")*"/;
const TOKEN = new RegExp(`${QUOTED.source}|[()]|[^\\s()'"]+`, "g");
const FILE_NAME = new RegExp(`^\\s*(${QUOTED.source}|[^\\s;]+)`);

interface Copy {
  /** The table and its columns, or a query. */
  source: string;
  direction: "from" | "to";
  place: "file" | "program" | "standard";
  name: string;
  options: string;
}

/** Undefined unless the line is a whole `\copy`. */
export function parseCopyLine(line: string): Copy | undefined {
  const rest = /^\\copy\b(.*)$/is.exec(line)?.[1] ?? "";
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(TOKEN)) {
    depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    const direction = token.toLowerCase();
    if (depth !== 0 || (direction !== "from" && direction !== "to")) continue;
    const after = rest.slice(index + token.length);
    const [taken, word] = FILE_NAME.exec(after) ?? [];
    if (!taken || !word) return undefined;
    const name = /^'.*'$/s.test(word) ? word.slice(1, -1).replaceAll("''", "'") : word;
    const options = after.slice(taken.length);
    const place = /^p?std(in|out)$/i.test(word) ? "standard" : /^program$/i.test(word) ? "program" : "file";
    return { source: rest.slice(0, index), direction, place, name, options };
  }
  return undefined;
}

/** The files that a script's `\copy` lines read, each as it is written there. */
export function filesCopiedBy(script: string): string[] {
  if (!/\\copy\b/i.test(script)) return [];
  const copies = splitScript(script).map(({ from, to }) => parseCopyLine(script.slice(from, to)));
  return [...new Set(copies.flatMap((copy) => (copy?.direction === "from" && copy.place === "file" ? copy.name : [])))];
}

/** What to send for a `\copy` of a file. Undefined for any other line, and where the client has no files to read. */
export function copyOfFile(
  line: string,
  files: CopyFiles | undefined,
): { sql: string; copyData: string } | { refusal: SqlError } | undefined {
  const copy = files && parseCopyLine(line);
  if (!copy || copy.place === "standard") return undefined;
  const { source, direction, place, name, options } = copy;
  if (place === "program") {
    return { refusal: { code: "0A000", message: "\\copy with PROGRAM is not supported: a sandbox runs no programs" } };
  }
  if (direction === "to") {
    const message = `\\copy … TO '${name}' is not supported: a sandbox writes no files`;
    return { refusal: { code: "0A000", message, hint: "Use \\copy … TO STDOUT to see the rows." } };
  }
  const file = files.get(name) ?? { problem: "No such file or directory" };
  if (typeof file === "string") return { sql: `COPY ${source} FROM STDIN ${options}`, copyData: file };
  return { refusal: { code: "58P01", message: `${name}: ${file.problem}`, hint: file.hint } };
}
