import type { Shell } from "../language/shell";
import { compareText } from "../system/bytes";
import { refuse } from "../system/endings";
import { nameOf, parentOf, type Status } from "../system/files";
import { formatDate } from "./date/format-date";
import { zoneOf } from "./date/parse-date";
import { eachOperand } from "./operands";
import { parseOptions } from "./options";

type Entry = Status & { name: string };

const HALF_YEAR = 182.5 * 86_400_000;

function rightsOf({ isFolder, mode }: Status): string {
  return (isFolder ? "d" : "-") + [..."rwxrwxrwx"].map((right, at) => (mode & (0o400 >> at) ? right : "-")).join("");
}

function humanSize(size: number): string {
  const power = Math.floor(Math.log2(size || 1) / 10);
  const scaled = size / 1024 ** power;
  if (power === 0) return String(size);
  return `${scaled < 10 ? (Math.ceil(scaled * 10) / 10).toFixed(1) : Math.ceil(scaled)}${" KMG".charAt(power)}`;
}

export async function ls(shell: Shell, args: string[]): Promise<number> {
  const { machine } = shell;
  const options = parseOptions("ls", args, "1 l a,all A,almost-all d,directory t S r,reverse h,human-readable p");
  const entry = (name: string, path: string): Entry => ({ name, ...machine.files.status(shell.path(path)) });
  const sorted = (entries: Entry[]) => {
    const weight = ({ modifiedAt, size }: Entry) => (options.has("t") ? modifiedAt : options.has("S") ? size : 0);
    entries.sort((one, other) => weight(other) - weight(one) || compareText(one.name, other.name));
    return options.has("r") ? entries.reverse() : entries;
  };
  const sizeText = options.has("h") ? humanSize : String;
  const lines = (entries: Entry[]) => {
    const width = entries.reduce((widest, { size }) => Math.max(widest, sizeText(size).length), 0);
    return sorted(entries).map((one) => {
      const name = one.name + (one.isFolder && options.has("p") ? "/" : "");
      if (!options.has("l")) return `${name}\n`;
      const time = formatDate(
        machine.now() - one.modifiedAt < HALF_YEAR ? "%b %e %H:%M" : "%b %e  %Y",
        one.modifiedAt,
        zoneOf(shell),
      );
      return `${rightsOf(one)} ${one.isFolder ? 2 : 1} airflow root ${sizeText(one.size).padStart(width)} ${time} ${name}\n`;
    });
  };

  const operands = options.operands.length > 0 ? options.operands : ["."];
  const found: Entry[] = [];
  const failed = await eachOperand(
    shell,
    operands,
    (name) => `cannot access '${name}'`,
    (name) => found.push(entry(name, name || "\0")),
  );
  const opens = ({ isFolder }: Entry) => isFolder && !options.has("d");
  const blocks = [lines(found.filter((one) => !opens(one))).join("")].filter(Boolean);
  for (const { name: folder } of sorted(found.filter(opens))) {
    const entries = [...(options.has("a") ? [".", ".."] : []), ...machine.files.list(shell.path(folder))]
      .filter((name) => !name.startsWith(".") || options.has("a") || options.has("A"))
      .map((name) => entry(name, `${folder}/${name}`));
    const used = entries.reduce((sum, { size }) => sum + Math.ceil(size / 4096) * 4, 0);
    const total = options.has("l") ? `total ${options.has("h") ? humanSize(used * 1024) : used}\n` : "";
    blocks.push((operands.length > 1 ? `${folder}:\n` : "") + total + lines(entries).join(""));
  }
  await shell.print(blocks.join("\n"));
  return failed * 2;
}

export function stat(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("stat", args, "c,format=");
  const format = options.get("c") ?? refuse("`stat` without -c");
  return eachOperand(
    shell,
    options.operands,
    (name) => `cannot statx '${name}'`,
    (name) => {
      const status = shell.machine.files.status(shell.path(name));
      const fields: Record<string, string | number> = {
        n: name,
        s: status.size,
        a: status.mode.toString(8),
        A: rightsOf(status),
        Y: Math.floor(status.modifiedAt / 1000),
        y: formatDate("%F %T.%N %z", status.modifiedAt, zoneOf(shell)),
      };
      return shell.print(
        `${format.replace(/%(.)/g, (code, letter) => String(fields[letter] ?? refuse(`\`stat -c ${code}\``)))}\n`,
      );
    },
  );
}

/** Also `readlink`, which finds no link unless it is asked for the whole path. */
export async function realpath(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions(nameOf(shell.name), args, "f m");
  if (nameOf(shell.name) === "readlink" && options.given.length === 0) return 1;
  return eachOperand(shell, options.operands, String, (name) => {
    if (!options.has("m")) shell.machine.files.status(parentOf(shell.path(name)));
    return shell.print(`${shell.path(name)}\n`);
  });
}
