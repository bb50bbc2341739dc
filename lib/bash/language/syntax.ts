import type { CommandNode, ScriptNode, SimpleCommandNode, StatementNode, WordNode } from "just-bash";
import { Bash } from "just-bash/browser";
import { CommandError, refuse } from "../system/endings";
import { literalRegex } from "./patterns";

export type { CommandNode, PipelineNode, SimpleCommandNode, StatementNode, WordNode } from "just-bash";
export type Part = WordNode["parts"][number];
export type PartOf<Type> = Extract<Part, { type: Type }>;
export type CommandOf<Type> = Extract<CommandNode, { type: Type }>;
export type Redirection = SimpleCommandNode["redirections"][number];
export type VariableAssignment = SimpleCommandNode["assignments"][number];

export interface Script {
  statements: ScriptNode["statements"];
  /** Bash runs the commands before a syntax error, and only then finds it. */
  error?: { line: number; message: string };
}

const MAX_KEPT = 500;
const kept = new Map<string, Script>();

/** The browser's build of just-bash shows its parser only to a plugin. This one leaves it nothing to run. */
async function parseWhole(source: string): Promise<ScriptNode["statements"] | string> {
  let statements: ScriptNode["statements"] = [];
  const bash = new Bash({ commands: [], defenseInDepth: false });
  bash.registerTransformPlugin({
    name: "take",
    transform({ ast }) {
      ({ statements } = ast);
      return { ast: { ...ast, statements: [] } };
    },
  });
  const { exitCode, stderr } = await bash.exec(source, { rawScript: true });
  return exitCode === 0 ? statements : stderr;
}

export async function parseScript(source: string): Promise<Script> {
  const script = kept.get(source) ?? (await parseUpToError(source));
  if (kept.size >= MAX_KEPT) kept.clear();
  kept.set(source, script);
  return script;
}

async function parseUpToError(source: string): Promise<Script> {
  const lines = source.split("\n");
  let error: Script["error"];
  for (let count = lines.length; ; count = Math.min(count, error.line) - 1) {
    const parsed = await parseWhole(lines.slice(0, count).join("\n"));
    if (typeof parsed === "string") {
      // Bash would complain only on reaching it, and go on.
      if (/arithmetic/.test(parsed)) refuse("A fraction in `$((…))`", "Bash has only whole numbers: use awk.");
      if (
        /matching `\)'/.test(parsed) &&
        !error &&
        typeof (await parseWhole(source.replace(/^\s*#.*/gm, ""))) !== "string"
      )
        refuse("A quote or bracket in a comment inside `$(…)`");
      const line = Number(/(?:at|line) (\d+):/.exec(parsed)?.[1] ?? count);
      error ??= { line: Math.max(line, 1), message: `syntax error: ${parsed.trim().replace(/^.*?\d+: /, "")}` };
      continue;
    }
    const stray = parsed.find(({ deferredError }) => deferredError);
    if (!stray?.deferredError) return { statements: parsed, error };
    error ??= { line: stray.line ?? count, message: stray.deferredError.message };
  }
}

async function parseCommand(source: string): Promise<SimpleCommandNode> {
  const { statements, error } = await parseScript(source);
  const command = statements[0]?.pipelines[0]?.commands[0];
  if (error || command?.type !== "SimpleCommand") throw new CommandError(error?.message ?? "syntax error", 2);
  return command;
}

/** For text that the parser leaves whole, such as a subscript. It is read as the body of a here-document is. */
export async function parseText(text: string): Promise<Part[]> {
  if (!/[$`\\]/.test(text)) return [{ type: "Literal", value: text }];
  const [redirection] = (await parseCommand(`: <<END_OF_TEXT\n${text}\nEND_OF_TEXT`)).redirections;
  const parts = redirection?.target.type === "HereDoc" ? redirection.target.content.parts : [];
  const last = parts.at(-1);
  return last?.type === "Literal" ? [...parts.slice(0, -1), { ...last, value: last.value.slice(0, -1) }] : parts;
}

export async function parseWords(text: string): Promise<WordNode[]> {
  return (await parseCommand(`: ${text}`)).args;
}

/** The words of `name=(…)` in a command's source. In the arguments of `declare`, the parser keeps only some of them. */
export async function parseList(source: string, opening: string): Promise<WordNode[]> {
  const start = source.search(new RegExp(`(?<=\\s)${literalRegex(opening)}`));
  for (let end = source.indexOf(")", start); start >= 0 && end >= 0; end = source.indexOf(")", end + 1)) {
    // A list that the parser takes for closed before its end would swallow the command after it.
    const { statements, error } = await parseScript(`${source.slice(start, end + 1)}\n:`);
    const command = statements[0]?.pipelines[0]?.commands[0];
    const words = command?.type === "SimpleCommand" && command.assignments[0]?.array;
    if (words && !error && statements.length === 2) return words;
  }
  return refuse(`This way to write ${opening}…)`, "Declare the array first, and fill it on the next line.");
}

const PIPELINE = /(?:\s|\\\n)*((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|\[\[.*?\]\]|\([^)]*\)|(?!&&|\|\|).)+)(?:&&|\|\|)?/gs;
const sources = new WeakMap<StatementNode, string[]>();

/** The parser keeps only the source of a whole `a && b`. Each pipeline gets all of it, if it cannot be cut apart. */
export function sourcesOf(statement: StatementNode): string[] {
  let found = sources.get(statement);
  if (!found) {
    const { pipelines, sourceText = "" } = statement;
    const pieces = pipelines.length > 1 ? [...sourceText.matchAll(PIPELINE)].map(([, piece]) => piece) : [];
    found = pipelines.map((_, at) => ((pieces.length === pipelines.length && pieces[at]) || sourceText).trim());
    sources.set(statement, found);
  }
  return found;
}
