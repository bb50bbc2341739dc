import { encode } from "../system/bytes";
import { CommandError, refuse } from "../system/endings";
import { FileError } from "../system/files";
import { type Channel, Pipe } from "../system/pipe";
import { expandParts, expandWords } from "./expansion";
import type { Shell } from "./shell";
import type { Part, Redirection } from "./syntax";

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** The channel behind a path such as /dev/null or /dev/stderr. */
export function deviceAt(shell: Shell, path: string): Channel | undefined {
  if (path === "/dev/null") return { source: Pipe.of(""), write: () => {} };
  return shell.descriptors.get(Number(/^\/dev\/fd\/(\d+)$/.exec(path)?.[1] ?? STANDARD.indexOf(path)));
}

/** Unlike `shell.path`, it does not take an empty name for the current folder. */
export function pathOf(shell: Shell, name: string): string {
  if (name === "") throw new FileError("ENOENT");
  return shell.path(name);
}

export function openToRead(shell: Shell, name: string): Pipe {
  const path = pathOf(shell, name);
  return deviceAt(shell, path)?.source ?? Pipe.of(shell.machine.files.read(path));
}

export function openToWrite(shell: Shell, name: string, { append = false } = {}): Channel {
  const path = pathOf(shell, name);
  if (name.endsWith("/")) throw new FileError("EISDIR");
  return deviceAt(shell, path) ?? { write: shell.machine.files.open(path, { append }) };
}

/** Runs the work with the redirections in force. One that cannot be made fails the command instead. */
export const redirected: typeof withRedirections = (shell, redirections, work, options) =>
  redirections.length === 0 ? work() : withRedirections(shell, redirections, work, options);

async function withRedirections(
  shell: Shell,
  redirections: Redirection[],
  work: () => Promise<number>,
  { keep = false, onFailure = async (): Promise<void> => {} } = {},
): Promise<number> {
  const before = new Map<number, Channel | undefined>();
  const put = (descriptor: number, channel: Channel | undefined) =>
    channel ? shell.descriptors.set(descriptor, channel) : shell.descriptors.delete(descriptor);
  try {
    for (const redirection of redirections) {
      try {
        const { descriptors, channel } = await open(shell, redirection);
        for (const descriptor of descriptors) {
          if (!before.has(descriptor)) before.set(descriptor, shell.descriptors.get(descriptor));
          put(descriptor, channel);
        }
      } catch (error) {
        if (!(error instanceof CommandError)) throw error;
        await shell.complain(error.message);
        await onFailure();
        return 1;
      }
    }
    return await work();
  } finally {
    if (!keep) for (const [descriptor, channel] of before) put(descriptor, channel);
  }
}

async function open(
  shell: Shell,
  { fd, fdVariable, operator, target }: Redirection,
): Promise<{ descriptors: number[]; channel: Channel | undefined }> {
  if (fdVariable || operator === "<>") refuse(`The redirection ${fdVariable ? `{${fdVariable}}` : ""}${operator}`);
  const descriptors = [fd ?? (operator.startsWith("<") ? 0 : 1)];
  const giving = (text: string) => ({ descriptors, channel: { source: Pipe.of(encode(text)) } });
  if (target.type === "HereDoc") {
    if (target.terminated === false) {
      const line = shell.line;
      shell.line += target.content.parts.flatMap(
        (part) => (part.type === "Literal" && part.value.match(/\n/g)) || [],
      ).length;
      await shell.complain(
        `warning: here-document at line ${line} delimited by end-of-file (wanted \`${target.delimiter}')`,
      );
      shell.line = line;
    }
    const parts = target.stripTabs ? target.content.parts.map(withoutTabs) : target.content.parts;
    return giving(await expandParts(shell, parts, { isQuoted: true }));
  }
  if (operator === "<<<") return giving(`${await expandParts(shell, target.parts)}\n`);

  const [name, ...others] = await expandWords(shell, [target]);
  if (name === undefined || others.length > 0) {
    const variable = target.parts.find((part) => part.type === "ParameterExpansion");
    throw new CommandError(`${variable ? `$${variable.parameter}` : name}: ambiguous redirect`);
  }
  if (operator.endsWith("&") && /^(\d+|-)$/.test(name)) {
    const channel = shell.descriptors.get(Number(name));
    if (!channel && name !== "-") throw new CommandError(`${name}: Bad file descriptor`);
    return { descriptors, channel };
  }
  if (operator === ">" && shell.options.has("noclobber") && shell.machine.files.isFile(shell.path(name))) {
    throw new CommandError(`${name}: cannot overwrite existing file`);
  }
  try {
    if (operator.startsWith("<")) return { descriptors, channel: { source: openToRead(shell, name) } };
    const channel = openToWrite(shell, name, { append: operator.endsWith(">>") });
    return { descriptors: operator.includes("&") ? [1, 2] : descriptors, channel };
  } catch (error) {
    throw error instanceof FileError ? new CommandError(`${name}: ${error.reason}`) : error;
  }
}

function withoutTabs(part: Part, index: number): Part {
  if (part.type !== "Literal") return part;
  return { ...part, value: part.value.replace(index === 0 ? /(?<=^|\n)\t+/g : /(?<=\n)\t+/g, "") };
}
