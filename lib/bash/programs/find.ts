import { patternRegex } from "../language/patterns";
import type { Shell } from "../language/shell";
import { CommandError, refuse } from "../system/endings";
import { FileError, nameOf, type Status } from "../system/files";
import { runProgram } from "./run-program";

interface Found extends Status {
  name: string;
  depth: number;
  isPruned?: boolean;
}

type Test = (found: Found) => boolean | Promise<boolean>;

const SIZES: Record<string, number> = { "": 512, c: 1, k: 1024, M: 1024 ** 2, G: 1024 ** 3 };

/** One run of `find`: its expression, and what that has asked for besides the test of each file. */
class Search {
  minDepth = 0;
  maxDepth = Number.POSITIVE_INFINITY;
  isDepthFirst = false;
  hasAction = false;
  status = 0;
  /** The commands of `-exec … +`, with the names that they have gathered. */
  readonly batches: { argv: string[]; names: string[] }[] = [];

  constructor(
    private readonly shell: Shell,
    private readonly words: string[],
  ) {}

  either(): Test {
    const left = this.both();
    if (!/^-(o|or)$/.test(this.words[0] ?? "")) return left;
    this.words.shift();
    const right = this.either();
    return async (found) => (await left(found)) || right(found);
  }

  private both(): Test {
    if (/^(|-o|-or|\))$/.test(this.words[0] ?? "")) return () => true;
    const [left, right] = [this.primary(), this.both()];
    return async (found) => (await left(found)) && right(found);
  }

  private primary(): Test {
    const { shell, words } = this;
    const { files } = shell.machine;
    const word = words.shift() ?? "";
    const argument = (): string => {
      if (words.length === 0) throw new CommandError(`missing argument to \`${word}'`);
      return words.shift() ?? "";
    };
    const amount = () => {
      const text = argument();
      const [, sign, digits, unit = ""] = /^([-+]?)(\d+)([ckMG]?)$/.exec(text) ?? refuse(`\`find ${word} ${text}\``);
      return { unit, fits: (value: number) => Math.sign(value - Number(digits)) === Number(sign && `${sign}1`) };
    };
    const age = ({ modifiedAt }: Found) => shell.machine.now() - modifiedAt;
    this.hasAction ||= /^-(print0?|printf|delete|exec)$/.test(word);
    switch (word) {
      case "(": {
        const inner = this.either();
        if (words.shift() !== ")")
          throw new CommandError("invalid expression; I was expecting to find a ')' somewhere");
        return inner;
      }
      case "!":
      case "-not": {
        const inner = this.primary();
        return async (found) => !(await inner(found));
      }
      case "-a":
      case "-and":
        return this.primary();
      case "-mindepth":
      case "-maxdepth":
        this[word === "-mindepth" ? "minDepth" : "maxDepth"] = Number(argument());
        return () => true;
      case "-name":
      case "-iname":
      case "-path": {
        const regex = patternRegex(argument(), { ignoreCase: word === "-iname" });
        return ({ name }) => regex.test(word === "-path" ? name : nameOf(name));
      }
      case "-type": {
        const types = argument();
        return ({ isFolder }) => types.includes(isFolder ? "d" : "f");
      }
      case "-empty":
        return ({ name, isFolder, size }) => (isFolder ? files.list(shell.path(name)).length : size) === 0;
      case "-size": {
        const { unit, fits } = amount();
        return ({ size }) => fits(Math.ceil(size / (SIZES[unit] ?? 1)));
      }
      case "-mtime": {
        const { fits } = amount();
        return (found) => fits(Math.floor(age(found) / 86_400_000));
      }
      case "-mmin": {
        const round = words[0]?.startsWith("-") ? Math.floor : (minutes: number) => Math.floor(minutes) + 1;
        const { fits } = amount();
        return (found) => fits(round(age(found) / 60_000));
      }
      case "-newer": {
        const name = argument();
        if (!files.exists(shell.path(name))) throw new CommandError(`‘${name}’: No such file or directory`);
        const since = files.status(shell.path(name)).modifiedAt;
        return ({ modifiedAt }) => modifiedAt > since;
      }
      case "-prune":
        return (found) => Object.assign(found, { isPruned: true }).isPruned;
      case "-print":
      case "-print0":
      case "-printf": {
        const format = word === "-printf" ? argument() : word === "-print" ? "%p\n" : "%p\0";
        return async ({ name, size }) => {
          const values: Record<string, string> = {
            "%p": name,
            "%f": nameOf(name),
            "%s": `${size}`,
            "\\n": "\n",
            "\\t": "\t",
          };
          await shell.print(format.replace(/[%\\]./g, (code) => values[code] ?? refuse(`\`find -printf ${code}\``)));
          return true;
        };
      }
      case "-delete":
        this.isDepthFirst = true;
        return ({ name }) => {
          if (name !== ".") files.remove(shell.path(name), { onlyIfEmpty: true });
          return true;
        };
      case "-exec": {
        const end = words.findIndex((one, at) => one === ";" || (one === "+" && words[at - 1] === "{}"));
        if (end < 1) throw new CommandError("missing argument to `-exec'");
        const argv = words.splice(0, end);
        if (words.shift() === ";")
          return async ({ name }) =>
            (await runProgram(
              shell,
              argv.map((one) => one.split("{}").join(name)),
            )) === 0;
        const names: string[] = [];
        this.batches.push({ argv: argv.slice(0, -1), names });
        return ({ name }) => names.push(name) > 0;
      }
      default:
        if (!word.startsWith("-")) throw new CommandError(`paths must precede expression: \`${word}'`);
        return refuse(`\`find ${word}\``);
    }
  }
}

export async function find(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const words = [...args];
  const starts = words.splice(
    0,
    [...args, "-"].findIndex((arg) => /^[-(!]/.test(arg)),
  );
  const search = new Search(shell, words);
  const test = search.either();
  const visit = async (name: string, depth: number): Promise<void> => {
    let preface = "";
    try {
      const found: Found = { ...files.status(shell.path(name)), name, depth };
      const apply = async () =>
        depth >= search.minDepth && (await test(found)) && !search.hasAction && shell.print(`${name}\n`);
      if (!search.isDepthFirst) await apply();
      const children = found.isFolder && !found.isPruned && depth < search.maxDepth ? files.list(shell.path(name)) : [];
      for (const child of children) await visit(name.replace(/\/?$/, "/") + child, depth + 1);
      preface = "cannot delete ";
      if (search.isDepthFirst) await apply();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      await shell.printError(`find: ${preface}‘${name}’: ${error.reason}`);
      search.status = 1;
    }
  };
  for (const start of starts.length > 0 ? starts : ["."]) await visit(start, 0);
  for (const { argv, names } of search.batches)
    if (names.length > 0 && (await runProgram(shell, [...argv, ...names]))) search.status = 1;
  return search.status;
}
