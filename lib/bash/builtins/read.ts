import { storeElement, storeElements } from "../language/assignment";
import { separatorsOf } from "../language/expansion";
import type { Shell } from "../language/shell";
import { type Options, parseOptions } from "../programs/options";
import { toCharacters } from "../system/bytes";
import { CommandError } from "../system/endings";
import type { Pipe } from "../system/pipe";

/** A character that followed a backslash is marked, so that it separates nothing. */
const ESCAPED = "\uffff";

function inputOf(shell: Shell, options: Options): { source: Pipe; delimiter: string } {
  const descriptor = options.get("u");
  const source = descriptor ? shell.descriptors.get(Number(descriptor))?.source : shell.stdin;
  if (!source) throw new CommandError(`${descriptor}: invalid file descriptor: Bad file descriptor`);
  return { source, delimiter: (options.get("d") ?? "\n").slice(0, 1) || "\0" };
}

export async function read(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("read", args, "r s a= d= p= u=", { inOrder: true });
  const { source, delimiter } = inputOf(shell, options);
  let line = toCharacters(await source.upTo(delimiter));
  if (!options.has("r")) {
    while (/(?<!\\)(\\\\)*\\\n$/.test(line)) line = line.slice(0, -2) + toCharacters(await source.upTo(delimiter));
    line = line.replace(/\\(.)/gs, `${ESCAPED}$1`);
  }
  const isWhole = line.endsWith(delimiter);
  if (isWhole) line = line.slice(0, -1);

  const list = options.get("a");
  const names = options.operands;
  if (list) {
    const fields = split(line, separatorsOf(shell), Number.POSITIVE_INFINITY);
    storeElements(
      shell,
      list,
      fields.map((value) => ({ value })),
    );
  } else if (names.length === 0) storeElement(shell, "REPLY", line.replaceAll(ESCAPED, ""));
  else {
    const fields = split(line, separatorsOf(shell), names.length);
    for (const [index, name] of names.entries()) if (name !== "_") storeElement(shell, name, fields[index] ?? "");
  }
  return Number(!isWhole);
}

/** The last of `most` fields takes the rest of the line. */
function split(line: string, separators: string, most: number): string[] {
  const spaces = `[${separators.replace(/[^ \t\n]/g, "")}]`;
  const others = `[${separators.replace(/[ \t\n]/g, "").replace(/[\\\]^-]/g, "\\$&")}]`;
  const separator = new RegExp(`(?<!${ESCAPED})(?:${spaces}*${others}${spaces}*|${spaces}+)`);
  let rest = line.replace(new RegExp(`^${spaces}+|(?<!${ESCAPED})${spaces}+$`, "g"), "");
  const fields: string[] = [];
  while (rest) {
    const match = separator.exec(rest);
    const after = match ? rest.slice(match.index + match[0].length) : "";
    const takesRest = fields.length === most - 1 && after !== "";
    fields.push(rest.slice(0, takesRest ? undefined : match?.index).replaceAll(ESCAPED, ""));
    rest = takesRest ? "" : after;
  }
  return fields;
}

export async function mapfile(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("mapfile", args, "t d= u= s=");
  const { source, delimiter } = inputOf(shell, options);
  const lines: { value: string }[] = [];
  for (let line = await source.upTo(delimiter); line; line = await source.upTo(delimiter)) {
    const isCut = line.endsWith(delimiter) && (options.has("t") || delimiter === "\0");
    lines.push({ value: toCharacters(isCut ? line.slice(0, -1) : line) });
  }
  storeElements(shell, options.operands[0] ?? "MAPFILE", lines.slice(Number(options.get("s") ?? 0)));
  return 0;
}
